// The one modal dialog: a question, or something to read.

import { h } from '../base/dom.js';
import { redraw } from '../base/redraw.js';
import { button } from './controls.js';
/** @import {Child} from '../base/dom.js' */
/** @import {Game} from '../session/protocol.js' */

/** @type {{title: string, body: () => Child, answer(yes: boolean): void} | undefined} */
let open;

/**
 * @param {string} title
 * @param {() => Child} body
 * @returns {Promise<boolean>} Whether it was agreed to
 */
export function openDialog(title, body) {
  redraw();
  return new Promise((answer) => (open = { title, body, answer }));
}

/** @param {boolean} [agreed] */
export function closeDialog(agreed = false) {
  // Closed before it is removed, so that the browser returns the focus to where it was.
  document.querySelector('dialog')?.close();
  open?.answer(agreed);
  open = undefined;
}

/** @param {string} question @param {string} consequence @param {string} verb */
export function confirmed(question, consequence, verb) {
  return openDialog(question, () => [
    h('p', {}, consequence),
    h(
      'div.buttons',
      {},
      button('Cancel', () => closeDialog()),
      button(verb, () => closeDialog(true), { look: 'danger' }),
    ),
  ]);
}

/** @param {Game} game @param {string} [look] */
export function rulesButton({ title, rules }, look) {
  const body = () =>
    rules
      .trim()
      .split('\n')
      .map((paragraph) => h('p', {}, paragraph));
  return button('Rules', () => openDialog(title, body), { icon: 'book', look });
}

export function drawDialog() {
  return (
    open &&
    h(
      'dialog',
      {
        key: open.title,
        'aria-labelledby': 'dialog-title',
        mount: (/** @type {HTMLDialogElement} */ dialog) => dialog.showModal(),
        oncancel: () => closeDialog(),
      },
      h(
        'div.heading',
        {},
        h('h2', { id: 'dialog-title' }, open.title),
        button('Close', () => closeDialog(), { icon: 'close', look: 'bare' }),
      ),
      open.body(),
    )
  );
}
