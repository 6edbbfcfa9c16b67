// The picture of a grid. What can be clicked or read aloud is laid over it by board.js.

import { h } from '../base/dom.js';
import { placed, UNIT } from './grid.js';
import { drawGround } from './ground.js';
import { arrive } from './motion.js';
import { drawPiece } from './pieces.js';
/** @import {Child} from '../base/dom.js' */
/** @import {Cell, Grid} from './grid.js' */
/** @import {Drag} from './drag.js' */

/**
 * Strokes through every three winning cells that lie in a line.
 * @param {Grid} grid
 */
function winningLine({ cells, skin }) {
  const won = cells.filter(({ isWin }) => isWin && skin !== 'track');
  const has = (/** @type {number} */ row, /** @type {number} */ col) =>
    won.some((cell) => cell.row === row && cell.col === col);
  const strokes = won.flatMap(({ row, col }) =>
    [
      [0, 1],
      [1, 0],
      [1, 1],
      [1, -1],
    ]
      .filter(([down, across]) => has(row - down, col - across) && has(row + down, col + across))
      .map(
        ([down, across]) =>
          `M${(col - across + 0.5) * UNIT} ${(row - down + 0.5) * UNIT}l${2 * across * UNIT} ${2 * down * UNIT}`,
      ),
  );
  return strokes.length > 0 && h('path.winning-line', { d: strokes.join('') });
}

/** @param {Cell} cell */
function highlight(cell) {
  const props = { x: 3, y: 3, width: 94, height: 94, transform: placed(cell) };
  return h('rect.highlight', { ...props, class: cell.isWin ? 'won' : 'last' });
}

/**
 * @param {Grid} grid
 * @param {{before?: Grid, picked?: string[], drag?: Drag, over?: Child}} [extras]
 *   The grid as it was last drawn, the words picked so far, a piece that is being dragged, and
 *   anything to draw on top
 */
export function drawArt(grid, { before, picked, drag, over } = {}) {
  const { frame, cells } = grid;
  const viewBox = [-frame, -frame, grid.width * UNIT + 2 * frame, grid.height * UNIT + 2 * frame];
  const held = drag?.at && cells[drag.from];
  const piece = (/** @type {Cell} */ cell) =>
    cell.piece &&
    h(
      'g',
      {
        key: `${cell.index}${cell.piece.key}`,
        class: cell === held && 'lifted',
        transform: placed(cell),
      },
      h(
        'g',
        { mount: (/** @type {Element} */ element) => arrive(element, cell, grid, before) },
        drawPiece(cell.piece, cell, grid),
      ),
    );
  return h(
    'svg.art',
    { class: grid.skin, viewBox: viewBox.join(' '), 'aria-hidden': true },
    drawGround(grid),
    cells.filter(({ isLast, isWin }) => isLast || isWin).map(highlight),
    cells
      .filter(({ word }) => word && picked?.includes(word))
      .map((cell) => h('rect.chosen', { width: UNIT, height: UNIT, transform: placed(cell) })),
    cells.map(piece),
    winningLine(grid),
    over,
    held?.piece &&
      drag?.at &&
      h(
        'g',
        { transform: `translate(${(drag.at.x - 0.5) * UNIT} ${(drag.at.y - 0.5) * UNIT})` },
        drawPiece(held.piece, held, grid),
      ),
  );
}
