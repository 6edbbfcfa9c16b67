// Short pieces of news, shown at the edge of the page or only read aloud.

import { h } from '../base/dom.js';
import { redraw } from '../base/redraw.js';
import { button, linkButton } from './controls.js';

const SHOWN_MS = 7000;
const MOST_PASSING = 3;
const MOST_SPOKEN = 4;

/** @typedef {{key: number, text: string, address?: string, stays?: boolean}} Toast */

/** @type {Toast[]} */
let toasts = [];
/** @type {Toast[]} */
let spoken = [];
let serial = 0;

/** @param {Toast} toast */
function dismiss(toast) {
  toasts = toasts.filter((other) => other !== toast);
  redraw();
}

/**
 * @param {string} text
 * @param {{address?: string, stays?: boolean}} [more] Where it leads, and whether it waits to be
 *   dismissed
 */
export function toast(text, more) {
  const added = { key: serial++, text, ...more };
  toasts.push(added);
  toasts
    .filter(({ stays }) => !stays)
    .slice(0, -MOST_PASSING)
    .forEach(dismiss);
  if (!added.stays) setTimeout(dismiss, SHOWN_MS, added);
  redraw();
}

/**
 * Tells a screen reader what others can see.
 * @param {string} text
 */
export function speak(text) {
  spoken = [...spoken.slice(1 - MOST_SPOKEN), { key: serial++, text }];
}

/** Empties the log, in which a screen reader can go back. */
export function forgetSpoken() {
  spoken = [];
}

export function drawToasts() {
  const draw = (/** @type {Toast} */ shown) =>
    h(
      'div.toast',
      { key: shown.key },
      h('p', {}, shown.text),
      shown.address &&
        h(
          'span',
          { onclick: () => dismiss(shown) },
          linkButton('Open', shown.address, { look: 'small' }),
        ),
      button('Dismiss', () => dismiss(shown), { icon: 'close', look: 'bare small' }),
    );
  return [
    h('div.toasts', { 'aria-live': 'polite' }, toasts.map(draw)),
    h(
      'div.unseen',
      { role: 'log', 'aria-label': 'Announcements' },
      spoken.map(({ key, text }) => h('p', { key }, text)),
    ),
  ];
}
