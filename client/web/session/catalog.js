// Looks things up in the server's tables of games and settings, and words them.

import { caption, count, joined, listOf, MINUTE_S } from '../base/words.js';
import { session } from './session.js';
/** @import {Clock, Game, Option, Rated, Result, Terms, Values} from './protocol.js' */

/**
 * A stored round may be of a game that the server no longer has.
 * @param {string} id
 * @returns {Game}
 */
export function gameOf(id) {
  const game = session.catalog.games.find(({ game }) => game === id);
  return game ?? { game: id, title: id, rules: '', options: [], sides: [] };
}

/**
 * The game with that id, or else the first.
 * @param {string | undefined} id
 */
export function gameOrFirst(id) {
  return session.catalog.games.find(({ game }) => game === id) ?? session.catalog.games[0];
}

/** @param {string} game @param {string} side */
export function colorOf(game, side) {
  return gameOf(game).sides.find((entry) => entry.side === side)?.color;
}

/**
 * The sides that play with these options.
 * @param {Game} game
 * @param {Values} options
 */
export function sidesOf(game, options) {
  const players = game.options.find(({ name }) => name === 'players');
  return game.sides.slice(0, options.players ?? players?.default).map(({ side }) => side);
}

/** @param {Clock} clock */
export function describeClock({ seconds = 0, increment = 0, per_move, days }) {
  if (days) return `${count(days, 'day')} a move`;
  if (per_move) return `${per_move} s a move`;
  if (!seconds) return 'No clock';
  const base = seconds % MINUTE_S ? `${seconds} s` : `${seconds / MINUTE_S} min`;
  return increment ? `${base} + ${increment} s` : base;
}

/** Whether an option says more than its default or the option it comes from. */
function standsOut(
  /** @type {Option} */ option,
  /** @type {Game} */ game,
  /** @type {Values} */ options,
) {
  const value = options[option.name];
  const source = option.default === undefined ? game.options[0].name : option.follows;
  const echoes = source && source !== option.name && options[source] === value;
  return value !== undefined && value !== option.default && !echoes;
}

/**
 * `Exact`, `4 players` or `Size 5`.
 * @param {string} name
 * @param {unknown} value
 */
function describeOption(name, value) {
  if (value === true) return caption(name);
  return typeof value === 'number' && name.endsWith('s')
    ? `${value} ${name}`
    : `${caption(name)} ${value}`;
}

/**
 * What is unusual about a room or the like, such as `Size 5 · 3 min · Rated`.
 * @param {Terms} terms
 */
export function describeTerms({ game: id, options, settings = {} }) {
  const game = gameOf(id);
  const unusual = game.options.filter((option) => standsOut(option, game, options));
  return joined([
    ...unusual.map(({ name }) => describeOption(name, options[name])),
    settings.team_size > 1 && `Teams of ${settings.team_size}`,
    settings.rounds > 1 && count(settings.rounds, 'round'),
    settings.clock && describeClock(settings.clock),
    settings.rated && 'Rated',
  ]);
}

/**
 * The same, after the game's title.
 * @param {Terms} terms
 */
export function describeGame(terms) {
  return joined([gameOf(terms.game).title, describeTerms(terms)]);
}

/** @param {Result} result @param {(team: number) => string} nameOf */
export function describeResult(result, nameOf) {
  if (result.winners.length > 0)
    return `${joined([listOf(result.winners.map(nameOf)), 'won', result.how], ' ')}.`;
  if (result.aborted) return 'The round was aborted, and does not count.';
  if (result.void) return 'The round was called off, with no winner.';
  return result.sentence ?? `${joined(['Drawn', result.how], ' ')}.`;
}

/** @param {Rated} rated */
export function describeRating({ rating, provisional }) {
  return rating ? `${rating}${provisional ? '?' : ''}` : '';
}
