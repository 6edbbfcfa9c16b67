// Works out how each piece came to its cell since the last drawing, and animates that.

import { UNIT } from './grid.js';
/** @import {Cell, Grid} from './grid.js' */

const calm = matchMedia('(prefers-reduced-motion: reduce)');

/** @param {Cell} a @param {Cell} b */
const distance = (a, b) => Math.hypot(a.row - b.row, a.col - b.col);

/**
 * The nearest cell that has lost such a piece.
 * @param {Cell} cell
 * @param {Grid} grid
 * @param {Grid} before
 */
function originOf(cell, grid, before) {
  const key = cell.piece?.key;
  return before.cells
    .filter(({ piece, index }) => piece?.key === key && grid.cells[index].piece?.key !== key)
    .sort((a, b) => distance(a, cell) - distance(b, cell))[0];
}

/**
 * Slides, drops or grows a piece that has just been drawn.
 * @param {Element} element
 * @param {Cell} cell
 * @param {Grid} grid
 * @param {Grid | undefined} before
 */
export function arrive(element, cell, grid, before) {
  const sameBoard =
    before?.cells.length === grid.cells.length && before.zone.cols === grid.zone.cols;
  if (calm.matches || !sameBoard) return;
  const from = originOf(cell, grid, before) ?? (grid.skin === 'rack' && { row: -1, col: cell.col });
  const start = from
    ? `translate(${(from.col - cell.col) * UNIT}px, ${(from.row - cell.row) * UNIT}px)`
    : 'translate(35px, 35px) scale(0.3)';
  const easing = grid.skin === 'rack' ? 'ease-in' : 'ease-out';
  element.animate({ transform: [start, 'none'] }, { duration: from ? 240 : 140, easing });
}
