// Waits for something to become so. The limit only ends a test that would otherwise hang.

import { setTimeout as sleep } from 'node:timers/promises';

export const PATIENCE_MS = 30000;

/**
 * @template Found
 * @param {string | (() => string)} what
 * @param {() => Found | Promise<Found>} look
 * @returns {Promise<Exclude<NonNullable<Found>, false>>}
 */
export async function until(what, look) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(4)) {
    const found = await look();
    if (found) return /** @type {any} */ (found);
  }
  throw new Error(`Gave up waiting for ${typeof what === 'string' ? what : what()}`);
}
