// Who sits where, with the means to take, change, fill and clear seats.

import { h } from '../base/dom.js';
import { caption, count } from '../base/words.js';
import { colorOf } from '../session/catalog.js';
import { opponents } from '../session/opponents.js';
import { request, session } from '../session/session.js';
import { attempt, problem } from '../widgets/attempt.js';
import { actionButton, badge, personLink, select } from '../widgets/controls.js';
import { dot } from '../widgets/rounds.js';
/** @import {Team, Values} from '../session/protocol.js' */
/** @import {Visit} from '../session/rooms.js' */

/**
 * A list whose first line is its label, and whose others are things to do.
 * @param {unknown} place
 * @param {string} label
 * @param {string[]} choices
 * @param {(index: number) => unknown} act
 */
function menu(place, label, choices, act) {
  /** @type {[string, string][]} */
  const lines = choices.map((text, index) => [String(index), text]);
  return select(label, '', [['', label], ...lines], (index) =>
    attempt(place, () => act(Number(index))),
  );
}

/**
 * Adds a built-in bot, to a room or a tournament.
 * @param {unknown} place
 * @param {string} type
 * @param {Values} fields
 */
export function botMenu(place, type, fields) {
  const all = opponents();
  return menu(
    place,
    'Add a computer',
    all.map(({ text }) => text),
    (index) => request(type, { ...fields, ...all[index].fields }),
  );
}

/**
 * @param {Visit} visit
 * @param {string} name
 * @param {unknown} place
 * @param {string[]} others Those with whom they could swap
 */
function person(visit, name, place, others) {
  const room = visit.id;
  return h(
    'li',
    { key: name },
    h(
      'span',
      {},
      visit.room.local?.includes(name) ? name : personLink(name),
      ' ',
      name === visit.room.host && badge('host'),
    ),
    visit.may('swap') &&
      others.length > 0 &&
      menu(place, 'Swap with', others, (index) =>
        request('swap', { room, name, with: others[index] }),
      ),
    visit.may('kick') &&
      name !== session.name &&
      actionButton(place, `Remove ${name}`, () => request('kick', { room, name }), {
        icon: 'close',
        look: 'bare small',
      }),
  );
}

/** @param {Visit} visit @param {Team} team */
function drawTeam(visit, { team, side, players }) {
  const { id: room } = visit;
  const place = `team ${team}`;
  const free = visit.freePlaces(team);
  const others = visit.room.teams
    .flatMap((other) => other.players)
    .filter((name) => !players.includes(name));
  const canSit = !visit.myTeams.includes(team) && (!visit.isSeated || visit.may('switch'));
  const sit = () => request(visit.isSeated ? 'switch' : 'join', { room, team });
  return h(
    'div.seat',
    { role: 'group', 'aria-label': caption(side) },
    h('h3', {}, dot(colorOf(visit.room.game, side)), caption(side)),
    h(
      'ul',
      {},
      players.map((name) => person(visit, name, place, others)),
      free > 0 && h('li.muted', {}, count(free, 'free place')),
    ),
    free > 0 &&
      h(
        'div.buttons',
        {},
        canSit && actionButton(place, 'Sit here', sit, { look: 'small' }),
        visit.may('bot') && botMenu(place, 'bot', { room, team }),
      ),
    problem(place),
  );
}

/** @param {Visit} visit */
export function drawSeats(visit) {
  const { teams, watchers } = visit.room;
  return h(
    'div.seats',
    { tabindex: -1 },
    teams.map((team) => drawTeam(visit, team)),
    watchers &&
      h(
        'div.seat',
        {},
        h('h3', {}, 'Watching'),
        h(
          'ul',
          {},
          watchers.map((name) => person(visit, name, 'watchers', [])),
        ),
        problem('watchers'),
      ),
  );
}
