// Lists of finished rounds and of one round's moves.

import { h } from '../base/dom.js';
import { href } from '../base/route.js';
import { caption, dateOf, joined, listOf } from '../base/words.js';
import { tint } from '../board/grid.js';
import { describeGame, describeResult } from '../session/catalog.js';
import { badge, entry, linkButton, pagedList } from './controls.js';
/** @import {Paged} from '../session/paged.js' */
/** @import {Round} from '../session/protocol.js' */

/**
 * A side's colour, beside its name.
 * @param {string | undefined} color
 */
export function dot(color) {
  return h('span.dot', { class: tint(color) });
}

/**
 * A team's players, or its side if they sat on several.
 * @param {Round} round
 * @param {number} team
 */
export function teamName({ players, sides }, team) {
  const names = players[team - 1];
  const isShared = players.some((other) => other !== names && other.includes(names[0]));
  return (!isShared && listOf(names)) || caption(sides[team - 1]);
}

/** @param {Round} round */
export function describeLineup(round) {
  return round.players.map((_, index) => teamName(round, index + 1)).join(' v ');
}

/** @param {Round} round */
export function describeEnding(round) {
  return round.result
    ? describeResult(round.result, (team) => teamName(round, team))
    : 'Still being played.';
}

/** @param {Round} round */
function outcomeBadge({ result, team }) {
  if (!result || !team || result.void) return undefined;
  if (result.winners.includes(team)) return badge('Won', 'good');
  return result.winners.length > 0 ? badge('Lost', 'bad') : badge('Drawn');
}

/** @param {Round} round */
export function describeRound(round) {
  return describeGame({ ...round, settings: { clock: round.clock, rated: round.rated } });
}

/** @param {Paged<Round>} rounds */
export function roundList(rounds) {
  return pagedList(rounds, 'No finished rounds yet.', (round) =>
    entry(
      `${round.room}/${round.round}`,
      [describeLineup(round), ' ', outcomeBadge(round)],
      joined([
        describeRound(round),
        describeEnding(round).replace(/\.$/, ''),
        round.ended && dateOf(round.ended),
      ]),
      linkButton('Replay', href('round', round.room, round.round), { look: 'small' }),
    ),
  );
}
