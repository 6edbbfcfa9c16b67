// Runs what the person asked for, and shows a refusal at the place on the page that caused it.

import { h } from '../base/dom.js';
import { redraw } from '../base/redraw.js';
import { Refusal } from '../session/connection.js';

/** @type {{place: unknown, refusal: Refusal} | undefined} */
let latest;
const busy = new Set();

/**
 * Does nothing while an earlier attempt at that place is unanswered, as on a double click.
 * @param {unknown} place Any value that names where `problem` will be drawn
 * @param {() => unknown} action
 */
export async function attempt(place, action) {
  if (busy.has(place)) return;
  latest = undefined;
  busy.add(place);
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    latest = { place, refusal: error };
  } finally {
    busy.delete(place);
    redraw();
  }
}

/**
 * For what the page can tell is wrong without asking.
 * @param {unknown} place
 * @param {string} message
 */
export function refuse(place, message) {
  latest = { place, refusal: new Refusal({ code: 'forbidden', message }) };
}

/** @param {unknown} [place] By default, wherever it is */
export function forgetRefusal(place = latest?.place) {
  if (latest?.place === place) latest = undefined;
}

/** @param {unknown} place */
export function isBusy(place) {
  return busy.has(place);
}

/** @param {unknown} place */
export function refusalAt(place) {
  return latest && latest.place === place ? latest.refusal : undefined;
}

/** @param {unknown} place */
export function problem(place) {
  const refusal = refusalAt(place);
  return refusal && h('p.problem', { role: 'alert' }, refusal.message);
}
