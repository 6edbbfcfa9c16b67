// What surrounds every screen: the navigation bar, the banners, and the document's title.

import { h } from '../base/dom.js';
import { href, partsOf } from '../base/route.js';
import { joined } from '../base/words.js';
import { matching } from '../session/matching.js';
import { visits } from '../session/rooms.js';
import { session } from '../session/session.js';
import { drawDialog } from '../widgets/dialog.js';
import { icon } from '../widgets/icons.js';
import { drawToasts } from '../widgets/toasts.js';
import { drawBanners } from './banners.js';
/** @import {Screen} from '../screens/screen.js' */
/** @import {Icon} from '../widgets/icons.js' */

/**
 * Each leads to the first of its screens.
 * @type {{text: string, icon: Icon, screens: string[]}[]}
 */
const SECTIONS = [
  { text: 'Play', icon: 'play', screens: ['', 'new'] },
  { text: 'Lobby', icon: 'people', screens: ['lobby'] },
  { text: 'Tournaments', icon: 'trophy', screens: ['tournaments', 'tournament', 'organise'] },
  { text: 'Records', icon: 'chart', screens: ['rounds', 'round', 'stats'] },
];

/** The rooms in which it is this player's turn. */
function awaited() {
  return [...visits.values()].filter(({ isMyTurn }) => isMyTurn);
}

/** @param {Screen} screen */
export function titleOf(screen) {
  const call =
    awaited().length > 0 ? '● Your turn' : matching.challenges.size > 0 && '● A challenge';
  return joined([session.online && call, screen.title(), 'bgserver']);
}

function drawNavigation() {
  const [here = '', id] = partsOf(location.hash);
  const elsewhere = awaited().filter((visit) => here !== 'room' || visit.id !== id).length;
  return h(
    'nav.sections',
    { 'aria-label': 'Sections' },
    SECTIONS.map(({ text, screens, ...section }) =>
      h(
        'a',
        { href: href(screens[0]), 'aria-current': screens.includes(here) ? 'page' : undefined },
        icon(section.icon),
        text,
        screens[0] === '' &&
          elsewhere > 0 &&
          h('span.count', {}, elsewhere, h('span.unseen', {}, ' awaiting your move')),
      ),
    ),
  );
}

/** @param {Screen} screen */
export function drawFrame(screen) {
  const { name, online } = session;
  return [
    name &&
      h(
        'header',
        { class: screen.fillsPhone && 'minimal' },
        h(
          'a.brand',
          { href: href() },
          h('img', { src: 'icon.svg', alt: '', width: 28, height: 28 }),
          'bgserver',
        ),
        drawNavigation(),
        h(
          'a.me',
          { href: href('account'), 'aria-label': `${name}: your account` },
          icon('person'),
          h('span', {}, name),
        ),
      ),
    h(
      'main',
      { key: 'main', tabindex: -1, class: !online && 'offline' },
      drawBanners(),
      screen.draw(),
      drawToasts(),
    ),
    drawDialog(),
  ];
}
