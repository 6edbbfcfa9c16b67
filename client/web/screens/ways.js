// The ways to begin a game: what each asks, and the requests that it makes.

import { go } from '../base/route.js';
import { caption } from '../base/words.js';
import { sidesOf } from '../session/catalog.js';
import { seek } from '../session/matching.js';
import { opponentNamed, opponents, preferOpponent } from '../session/opponents.js';
import { leaveFinishedRooms } from '../session/rooms.js';
import { request, requestQuietly, session } from '../session/session.js';
/** @import {Game, Values} from '../session/protocol.js' */
/** @import {Field} from '../widgets/form.js' */
/** @import {Icon} from '../widgets/icons.js' */

const LIVE_CHALLENGE_S = 300;
const SLOW_CHALLENGE_S = 7 * 24 * 3600;

/**
 * What was filled in: the game's options, the server's settings, and the way's own fields.
 * @typedef {{game: Game, options: Values, settings: Values, own: Values}} Order
 *
 * @typedef {object} Way
 * @property {string} text
 * @property {Icon} icon
 * @property {string} verb
 * @property {string} request The one whose settings it offers
 * @property {string[]} [without] Settings that make no sense in it
 * @property {(game: Game, values: Values) => Field[]} fields
 * @property {(order: Order) => Promise<void>} begin
 */

/**
 * @param {Game} game
 * @param {Values} values
 * @param {string[]} more Other choices, of which `random` leads
 * @returns {Field}
 */
function sideField(game, values, ...more) {
  const sides = sidesOf(game, values);
  const choices = more.includes('random') ? [...more, ...sides] : [...sides, ...more];
  const labels = choices.map((choice) =>
    choice === 'watch' ? 'Nobody: just watch' : caption(choice),
  );
  return { name: 'side', label: 'You play', type: 'choice', choices, labels };
}

/** @param {Values} values @returns {Field} */
function levelField({ level }) {
  const choices = opponents().map(({ text }) => text);
  const { text, summary } = opponentNamed(level);
  const help = caption(summary);
  return { name: 'level', type: 'choice', choices, labels: choices, default: text, help };
}

/**
 * Opens a room, fills it, and goes there. A room that could not be filled is not left behind.
 * @param {Order} order
 * @param {Values} fixed
 * @param {(room: string, team: number, isMine: boolean) => Promise<unknown>} [fill] Seats a team
 */
async function openRoom({ game, options, settings, own }, fixed, fill) {
  const sides = sidesOf(game, options);
  const team = own.side === 'watch' ? undefined : Math.max(sides.indexOf(own.side), 0) + 1;
  const seat = team ? { team } : { watch: true };
  leaveFinishedRooms();
  const { room } = await request('create', {
    game: game.game,
    options,
    ...settings,
    ...fixed,
    ...seat,
  });
  try {
    for (const index of sides.keys()) await fill?.(room, index + 1, index + 1 === team);
  } catch (error) {
    void requestQuietly('leave', { room });
    throw error;
  }
  go('room', room);
}

/** @param {Order} order */
function playComputer(order) {
  const opponent = opponentNamed(order.own.level);
  preferOpponent(opponent);
  return openRoom(order, { private: true }, async (room, team, isMine) => {
    for (let seated = Number(isMine); seated < (order.settings.team_size ?? 1); seated++)
      await request('bot', { room, team, ...opponent.fields });
  });
}

/** @param {string} side @returns {Field} */
function namesField(side) {
  const props = { placeholder: 'A name, or several for a team', autocomplete: 'off' };
  return { name: `names-${side}`, label: `Playing ${caption(side)}`, props };
}

/**
 * Seats everyone at this screen, under the names given or else numbered ones.
 * @param {Order} order
 */
function shareScreen(order) {
  const teams = sidesOf(order.game, order.options).map((side, index) => {
    const typed = /** @type {string | undefined} */ (order.own[namesField(side).name]);
    return typed?.match(/[^\s,;]+/g) ?? [`Player${index + 1}`];
  });
  const team_size = Math.max(...teams.map((names) => names.length));
  const fixed = { private: true, team_size };
  return openRoom({ ...order, own: { side: 'watch' } }, fixed, async (room, team) => {
    for (const as of teams[team - 1]) await request('join', { room, team, as });
    // Teams that are not all full would wait for more players.
    if (team === teams.length && teams.some((names) => names.length < team_size))
      await request('start', { room });
  });
}

/** @param {Order} order */
async function challenge({ game, options, settings, own }) {
  const patience = settings.clock?.days
    ? { offline: true, expires: SLOW_CHALLENGE_S }
    : { exclusive: true, expires: LIVE_CHALLENGE_S };
  const whom = { name: own.name.trim(), side: own.side ?? 'random', private: own.private };
  const { room } = await request('challenge', {
    game: game.game,
    options,
    ...settings,
    ...patience,
    ...whom,
  });
  go('room', room);
}

/** @type {Record<string, Way>} */
export const WAYS = {
  computer: {
    text: 'Computer',
    icon: 'computer',
    verb: 'Play',
    request: 'create',
    without: ['private', 'rated', 'manual_start'],
    fields: (game, values) => [levelField(values), sideField(game, values, 'watch')],
    begin: playComputer,
  },
  friends: {
    text: 'Friends',
    icon: 'link',
    verb: 'Open a room',
    request: 'create',
    fields: (game, values) => [sideField(game, values, 'watch')],
    begin: (order) => openRoom(order, {}),
  },
  anyone: {
    text: 'Anyone',
    icon: 'search',
    verb: 'Find an opponent',
    request: 'seek',
    fields: () => [],
    async begin({ game, options, settings }) {
      await seek({ game: game.game, options, settings });
      go('lobby');
    },
  },
  challenge: {
    text: 'Challenge',
    icon: 'person',
    verb: 'Send the challenge',
    request: 'challenge',
    fields: (game, values) => [
      {
        name: 'name',
        label: 'Opponent',
        props: { required: true, autocapitalize: 'none', placeholder: 'Their name' },
      },
      sideField(game, values, 'random'),
      {
        name: 'private',
        type: 'bool',
        default: true,
        help: 'Only those who have the code can watch',
      },
    ],
    begin: challenge,
  },
  local: {
    text: 'One screen',
    icon: 'screen',
    verb: 'Play',
    request: 'create',
    without: ['private', 'rated', 'manual_start', 'team_size'],
    fields: (game, values) => sidesOf(game, values).map(namesField),
    begin: shareScreen,
  },
};

/**
 * The server's settings that a request takes, and the game's starting position.
 * @param {Game} game
 * @param {string} type
 * @returns {Field[]}
 */
export function settingsOf(game, type) {
  const settings = session.catalog.settings.filter(
    ({ name, requests }) => requests?.includes(type) && name !== 'setup',
  );
  const setup = {
    name: 'setup',
    label: 'Starting position',
    help: `In ${game.setup}; empty for the usual one`,
  };
  return game.setup && type !== 'seek' ? [...settings, setup] : settings;
}
