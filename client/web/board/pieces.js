// Draws and names a piece from its entry in the legend.

import { h } from '../base/dom.js';
import { joined } from '../base/words.js';
import { figureOf } from './figures.js';
import { cellAt, tint } from './grid.js';
/** @import {Child} from '../base/dom.js' */
/** @import {Sign} from '../session/protocol.js' */
/** @import {Cell, Grid} from './grid.js' */

const CROWN = 'M33 62l-4-22 12 9 9-16 9 16 12-9-4 22z';

/**
 * By shape, or by the character that stands for one.
 * @type {Record<string, string | undefined>}
 */
const MARKS = {
  cross: 'M27 27l46 46M73 27L27 73',
  ring: 'M24 50a26 26 0 1 0 52 0a26 26 0 1 0-52 0',
  X: 'M30 30l40 40M70 30L30 70',
  '○': 'M36 50a14 14 0 1 0 28 0a14 14 0 1 0-28 0',
  '*': 'M50 22v56M22 50h56M31 31l38 38M69 31L31 69',
};

/**
 * Asks for a character's plain form, where a phone would draw an emoji.
 * @param {string} text
 */
export function plain(text) {
  return text.replace(/\p{Extended_Pictographic}/gu, '$&\uFE0E');
}

/** @param {Sign} sign */
function isRound({ shape, glyph }) {
  return shape === 'disc' || glyph === '●' || glyph === '○';
}

/** @param {Child} emblem */
function disc(emblem) {
  return [
    h('circle.shadow', { cx: 50, cy: 54, r: 41 }),
    h('circle.disc', { cx: 50, cy: 50, r: 40 }),
    emblem,
  ];
}

/**
 * A square that runs into those like it, as the parts of one hull.
 * @param {Cell} cell
 * @param {Grid} grid
 */
function block({ row, col, piece }, grid) {
  const reach = (/** @type {Cell | undefined} */ other) => (other?.piece === piece ? 100 : 0);
  const [across, down] = [reach(cellAt(grid, row, col + 1)), reach(cellAt(grid, row + 1, col))];
  return h('path.block', { d: `M50 50h${across}M50 50v${down}` });
}

/** @param {Sign} sign @param {Cell} cell @param {Grid} grid @returns {Child} */
function drawing(sign, cell, grid) {
  const { skin, legend } = grid;
  const figure = figureOf(sign.glyph);
  const mark = MARKS[sign.shape ?? sign.glyph ?? sign.text];
  // Among round pieces, a figure is one of them that has been crowned.
  if (figure && legend.some(isRound)) return disc(h('path.crown', { d: CROWN }));
  if (figure) return [h('path.figure', { d: figure.body }), h('path.detail', { d: figure.lines })];
  if (isRound(sign) && skin !== 'chart')
    return disc(h('circle.groove', { cx: 50, cy: 50, r: sign.shape === 'ring' ? 18 : 27 }));
  if (mark)
    return skin === 'lines' ? disc(h('path.emblem', { d: mark })) : h('path.mark', { d: mark });
  if (sign.glyph === '■') return block(cell, grid);
  return disc(h('text.legend', { x: 50, y: 50 }, plain(sign.glyph ?? sign.text.replace('@', ''))));
}

/**
 * In a square of 100 units.
 * @param {Sign} sign
 * @param {Cell} cell
 * @param {Grid} grid
 */
export function drawPiece(sign, cell, grid) {
  const count = cell.spot?.count ?? 0;
  // On a place with a name, it stands aside so that the name can be read.
  const transform = cell.spot?.name ? 'translate(42 44) scale(.58)' : undefined;
  return h(
    'g.piece',
    { class: tint(sign.color), transform },
    drawing(sign, cell, grid),
    count > 1 &&
      h('g.stack', {}, h('circle', { cx: 80, cy: 20, r: 19 }), h('text', { x: 80, y: 20 }, count)),
  );
}

/**
 * For a screen reader: `white knight`.
 * @param {Sign} sign
 */
export function nameOfSign(sign) {
  const round = isRound(sign) && sign.text.length === 1 && 'disc';
  return joined([sign.color, figureOf(sign.glyph)?.name ?? (round || sign.text)], ' ');
}
