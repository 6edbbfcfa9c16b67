// The built-in bots, and which of them this browser's user is offered next.

import { recall, remember } from '../base/storage.js';
import { caption } from '../base/words.js';
import { session } from './session.js';
/** @import {Visit} from './rooms.js' */

const FIRST_STRENGTH = 2;
export const WINS_FOR_NEXT_STRENGTH = 3;

/**
 * `fields` name it in a request.
 * @typedef {{text: string, summary: string, fields: {level: string, strength?: number}}} Opponent
 */

/**
 * The strengths, weakest first, and then the levels that have none.
 * @returns {Opponent[]}
 */
export function opponents() {
  const { levels } = session.catalog;
  const graded = levels.flatMap(({ level, strengths = [] }) =>
    strengths.map(({ strength, title, summary }) => ({
      text: `Level ${strength}: ${title}`,
      summary,
      fields: { level, strength },
    })),
  );
  const others = levels
    .filter(({ strengths }) => !strengths)
    .map(({ level, summary }) => ({ text: caption(level), summary, fields: { level } }));
  return [...graded, ...others];
}

/** @param {number} strength */
function opponentAt(strength) {
  return opponents().find(({ fields }) => fields.strength === strength);
}

/**
 * The one of that name, or else the one that is on offer.
 * @param {string} [name]
 */
export function opponentNamed(name = recall('opponent')) {
  const all = opponents();
  return all.find(({ text }) => text === name) ?? opponentAt(FIRST_STRENGTH) ?? all[0];
}

/**
 * Offers it from now on. Wins against another count for nothing.
 * @param {Opponent} opponent
 */
export function preferOpponent({ text }) {
  if (text !== opponentNamed().text) remember('wins', '');
  remember('opponent', text);
}

/**
 * @param {Visit} visit
 * @param {number} strength
 */
function hasBeaten({ room, state, myTeams, isShared }, strength) {
  const winners = state?.result?.winners ?? [];
  const losers = room.teams.filter(({ team }) => !winners.includes(team));
  return (
    !isShared &&
    winners.includes(myTeams[0]) &&
    losers.some(({ players }) => players.some((name) => room.strengths?.[name] === strength))
  );
}

/**
 * Counts a round that has just ended, if it was a win at the strength on offer.
 * @param {Visit} visit
 * @returns {number | undefined} The next strength, if this win has earned it
 */
export function countWin(visit) {
  const { strength } = opponentNamed().fields;
  if (!strength || !hasBeaten(visit, strength)) return undefined;
  const wins = Number(recall('wins')) + 1;
  remember('wins', `${wins}`);
  const next = opponentAt(strength + 1);
  if (!next || wins < WINS_FOR_NEXT_STRENGTH) return undefined;
  preferOpponent(next);
  return next.fields.strength;
}
