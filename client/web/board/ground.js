// Draws what lies under the pieces: the frame, its labels, and the squares.

import { h } from '../base/dom.js';
import { cellAt, placed, tint, UNIT } from './grid.js';
import { plain } from './pieces.js';
/** @import {Child} from '../base/dom.js' */
/** @import {Spot} from '../session/protocol.js' */
/** @import {Cell, Grid, Skin} from './grid.js' */

const ARROWS = '→↓←↑';

/** Lines across the board, after every so many cells. */
function rules(/** @type {Grid} */ { width, height }, { rows = 1, cols = 1, inset = 0 }) {
  const stops = (/** @type {number} */ span, /** @type {number} */ step) => {
    const all = [];
    for (let at = inset || step; at < span; at += step) all.push(at * UNIT);
    return all;
  };
  const from = inset * UNIT;
  return [
    ...stops(width, cols).map((x) => `M${x} ${from}V${height * UNIT - from}`),
    ...stops(height, rows).map((y) => `M${from} ${y}H${width * UNIT - from}`),
  ].join('');
}

/** @param {Spot} spot @param {string} name @param {string} symbol */
function namedPlace({ price, color }, name, symbol) {
  const [first, ...rest] = name.split(' ');
  const lines = rest.length > 0 ? [first, rest.join(' ')] : [first];
  const squeezed = (/** @type {string} */ line) =>
    line.length > 8 && { textLength: 88, lengthAdjust: 'spacingAndGlyphs' };
  return [
    color && h('path.band', { class: tint(color), d: 'M3 27V11q0-8 8-8h78q8 0 8 8v16z' }),
    h('text.symbol', { class: color && ['on-band', tint(color)], x: 50, y: 16 }, symbol),
    lines.map((line, index) =>
      h('text.name', { x: 50, y: 41 + 19 * index, ...squeezed(line) }, line),
    ),
    price && h('text.price', { x: 9, y: 84 }, price),
  ];
}

/**
 * A mark beside named places is a tag on them, such as their owner's.
 * @param {Cell} cell
 * @param {Grid} grid
 * @param {string} symbol
 */
function tag({ row, col, ground }, grid, symbol) {
  const isPlace = (/** @type {number} */ down, /** @type {number} */ across) =>
    Number(Boolean(cellAt(grid, row + down, col + across)?.spot?.name));
  const [right, below] = [isPlace(0, 1) - isPlace(0, -1), isPlace(1, 0) - isPlace(-1, 0)];
  if (!right && !below) return undefined;
  return h(
    'g.tag',
    { class: tint(ground?.color), transform: `translate(${50 + 24 * right} ${50 + 28 * below})` },
    h('rect', { x: -26, y: -21, width: 52, height: 42, rx: 12 }),
    h('text', {}, symbol.toUpperCase()),
  );
}

/** @param {string} symbol */
function sign(symbol) {
  const turns = symbol ? ARROWS.indexOf(symbol) : -1;
  if (turns >= 0)
    return h('path.arrow', {
      d: 'M28 50h42M53 32l18 18-18 18',
      transform: `rotate(${90 * turns} 50 50)`,
    });
  return symbol !== '·' && h('text.sign', { x: 50, y: 50 }, symbol);
}

/** @param {Cell} cell @param {Grid} grid */
function tile(cell, grid) {
  const { ground, spot } = cell;
  const symbol = plain(ground?.glyph ?? ground?.text ?? '');
  const square = h('rect.tile', { x: 3, y: 3, width: 94, height: 94, rx: 8 });
  const at = { key: cell.index, transform: placed(cell) };
  if (spot?.name) return h('g', at, square, namedPlace(spot, spot.name, symbol));
  if (symbol === '_') return h('g', at, h('circle.socket', { cx: 50, cy: 50, r: 44 }));
  return h(
    'g',
    { ...at, class: ground?.color && ['tinted', tint(ground.color)] },
    tag(cell, grid, symbol) ?? [square, sign(symbol)],
  );
}

/** @type {Record<Skin, (grid: Grid) => Child>} */
const SURFACES = {
  checkered: ({ cells }) => {
    const dark = cells.filter(({ row, col }) => (row + col) % 2 === 1);
    return h('path.dark', {
      d: dark.map(({ row, col }) => `M${col * UNIT} ${row * UNIT}h100v100h-100z`).join(''),
    });
  },
  rack: ({ cells }) =>
    cells.map((cell) => h('circle.hole', { cx: 50, cy: 50, r: 41, transform: placed(cell) })),
  track: (grid) => grid.cells.filter(({ exists }) => exists).map((cell) => tile(cell, grid)),
  lines: (grid) => h('path.rules', { d: rules(grid, { inset: 0.5 }) }),
  chart: (grid) => h('path.rules', { d: rules(grid, {}) }),
  ruled: (grid) => h('path.rules', { d: rules(grid, {}) }),
};

/** @param {Grid} grid */
function labels({ cols, rows, height, frame }) {
  return h(
    'g.labels',
    { 'font-size': frame * 0.62 },
    cols.map((label, col) =>
      h('text', { x: (col + 0.5) * UNIT, y: height * UNIT + frame / 2 }, label),
    ),
    rows.map((label, row) => h('text', { x: -frame / 2, y: (row + 0.5) * UNIT }, label)),
  );
}

/** @param {Grid} grid */
export function drawGround(grid) {
  const { zone, frame } = grid;
  const [width, height] = [grid.width * UNIT, grid.height * UNIT];
  const blocks = { rows: zone.block_rows ?? Infinity, cols: zone.block_cols ?? Infinity };
  return [
    h('rect.frame', { x: -frame, y: -frame, width: width + 2 * frame, height: height + 2 * frame }),
    h('rect.surface', { width, height, rx: frame / 8 }),
    SURFACES[grid.skin](grid),
    h('path.dividers', { d: rules(grid, blocks) }),
    labels(grid),
  ];
}
