// Each game's starting position, for its picture. The statistics carry one.

import { on, requestQuietly } from './session.js';
/** @import {View} from './protocol.js' */

/** @type {Map<string, View | undefined>} */
const views = new Map();

/** One at a time, so that the player's own requests do not wait behind them all. */
let queue = Promise.resolve();

/**
 * Undefined until it has come.
 * @param {string} game
 */
export function previewOf(game) {
  if (!views.has(game)) {
    views.set(game, undefined);
    queue = queue.then(async () => {
      views.set(game, (await requestQuietly('stats', { game }))?.view);
    });
  }
  return views.get(game);
}

// Those that a lost link left unanswered are asked for again.
on('entered', () => views.forEach((view, game) => view ?? views.delete(game)));
