// The first screen: the rounds that await this player, and every game.

import { h } from '../base/dom.js';
import { go, href } from '../base/route.js';
import { joined } from '../base/words.js';
import { thumbnail } from '../board/thumbnail.js';
import { describeStatus } from '../room/status.js';
import { describeGame } from '../session/catalog.js';
import { isRefusal } from '../session/connection.js';
import { visits } from '../session/rooms.js';
import { request, requestQuietly, session } from '../session/session.js';
import { actionButton, entry, heading, linkButton, panel } from '../widgets/controls.js';
import { Form } from '../widgets/form.js';
/** @import {Game} from '../session/protocol.js' */
/** @import {Visit} from '../session/rooms.js' */
/** @import {Screen} from './screen.js' */

/** @param {Visit} visit */
function drawVisit(visit) {
  const { id, room } = visit;
  const lineup = room.teams.map(({ team }) => visit.nameOf(team)).join(' v ');
  const leave = () => request('leave', { room: id });
  return entry(
    id,
    describeGame(room),
    joined([visit.state && lineup, describeStatus(visit)]),
    linkButton(visit.isMyTurn ? 'Move' : 'Open', href('room', id), {
      look: visit.isMyTurn ? 'small primary' : 'small',
    }),
    !visit.isPlaying && actionButton(id, 'Leave', leave, { icon: 'close', look: 'bare small' }),
  );
}

/** @param {Game} game */
function drawGame({ game, title, sides, chance, secrets }) {
  const players = sides.length > 2 ? `2 to ${sides.length} players` : '2 players';
  return h(
    'li',
    {},
    h(
      'a.game',
      { href: href('new', game) },
      thumbnail(game),
      h('strong', {}, title),
      h('span.muted', {}, joined([players, secrets ? 'secrets' : chance && 'luck'])),
    ),
  );
}

/**
 * Takes a seat in the room with that code or link, or else watches, or opens its tournament.
 * @param {string} typed
 */
async function enter(typed) {
  const code = typed.trim().split('/').at(-1) ?? '';
  if (await requestQuietly('tournament', { tournament: code })) return go('tournament', code);
  try {
    await request('join', { room: code });
  } catch (error) {
    if (!isRefusal(error, 'room_full', 'forbidden')) throw error;
  }
  go('room', code);
}

/** @implements {Screen} */
export class HomeScreen {
  #form = new Form();

  title() {
    return 'Play';
  }

  draw() {
    const form = this.#form;
    const mine = [...visits.values()].sort((a, b) => Number(b.isMyTurn) - Number(a.isMyTurn));
    const props = {
      required: true,
      placeholder: 'Have a code?',
      autocomplete: 'off',
      autocapitalize: 'none',
    };
    const code = form.draw(
      'Join',
      () => enter(form.values.code),
      form.field({ name: 'code', label: 'Code of a room or tournament', props }),
    );
    return h(
      'div.stack',
      {},
      heading('What shall we play?', undefined, h('div.one-line', {}, code)),
      mine.length > 0 && panel('Your rooms', h('ul.entries', {}, mine.map(drawVisit))),
      h('ul.games', { 'aria-label': 'Games' }, session.catalog.games.map(drawGame)),
    );
  }
}
