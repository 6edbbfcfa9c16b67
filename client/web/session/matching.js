// This player's seek, and the challenges that await an answer.

import { on, request, requestQuietly } from './session.js';
import { visits } from './rooms.js';
/** @import {Challenge, Seek, Terms, Values} from './protocol.js' */

export const matching = {
  /**
   * `unanswered` once nobody has come for a while.
   * @type {{terms: Terms, unanswered: boolean} | undefined}
   */
  seek: undefined,
  /**
   * By room.
   * @type {Map<string, Challenge>}
   */
  challenges: new Map(),
};

/** @param {Terms} terms @returns {Values} */
function seekFields({ game, options, settings }) {
  return { game, options, ...settings, exclusive: true };
}

/** @param {Terms} terms */
export async function seek(terms) {
  await request('seek', seekFields(terms));
  matching.seek = { terms, unanswered: false };
}

/**
 * Until `paired` comes, as when the game needs still more players, it is this player's seek too.
 * @param {Seek} open
 */
export async function take(open) {
  await request('take', { seek: open.seek });
  matching.seek = { terms: open, unanswered: false };
}

export async function unseek() {
  await request('unseek');
  matching.seek = undefined;
}

// A seek ends with its connection, so it is made again, unless it found a room meanwhile.
on('entered', async ({ rooms }) => {
  matching.challenges.clear();
  if (rooms.some((room) => !visits.has(room))) matching.seek = undefined;
  if (matching.seek && !(await requestQuietly('seek', seekFields(matching.seek.terms))))
    matching.seek = undefined;
});

on('exited', () => {
  matching.challenges.clear();
  matching.seek = undefined;
});

on('unpaired', () => matching.seek && (matching.seek.unanswered = true));
on('paired', ({ tournament }) => tournament || (matching.seek = undefined));
on('seek_ended', () => (matching.seek = undefined));
on('challenge', (challenge) => matching.challenges.set(challenge.room, challenge));
on('withdrawn', ({ room }) => matching.challenges.delete(room));
on('room', ({ room, invited }) => invited || matching.challenges.delete(room));
