// Follows a piece that is dragged over a grid. A press that stays in its cell is left as a click.

import { redraw } from '../base/redraw.js';
import { cellAt } from './grid.js';
/** @import {Cell, Grid} from './grid.js' */

/**
 * `at` is in cells, and is set once the pointer has moved.
 * @typedef {{from: number, at?: {x: number, y: number}}} Drag
 */

const SLACK_PX = 6;

/**
 * @param {PointerEvent} press
 * @param {Cell} cell
 * @param {Grid} grid
 * @param {{lift(): void, drop(target?: Cell): void}} hands `drop` gets no cell if it was put back
 * @returns {Drag}
 */
export function beginDrag(press, cell, grid, { lift, drop }) {
  const element = /** @type {Element} */ (press.currentTarget);
  /** @type {Drag} */
  const drag = { from: cell.index };
  const ended = new AbortController();

  const move = (/** @type {PointerEvent} */ { clientX, clientY }) => {
    if (!drag.at && Math.hypot(clientX - press.clientX, clientY - press.clientY) < SLACK_PX) return;
    const box = element.getBoundingClientRect();
    const x = cell.col + (clientX - box.left) / box.width;
    const y = cell.row + (clientY - box.top) / box.height;
    const target = cellAt(grid, Math.floor(y), Math.floor(x));
    if (target !== cell) lift();
    drag.at = { x, y };
    redraw();
  };
  const release = (/** @type {Event} */ { type }) => {
    const { at } = drag;
    const target =
      at && type === 'pointerup' ? cellAt(grid, Math.floor(at.y), Math.floor(at.x)) : undefined;
    drag.at = undefined;
    ended.abort();
    drop(target === cell ? undefined : target);
    redraw();
  };
  addEventListener('pointermove', move, { signal: ended.signal });
  addEventListener('pointerup', release, { signal: ended.signal });
  addEventListener('pointercancel', release, { signal: ended.signal });
  return drag;
}
