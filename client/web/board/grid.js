// Reads a grid zone into cells that each know all that there is to draw or say of them.

/** @import {GridZone, Sign, Spot} from '../session/protocol.js' */

/** A cell's side in the drawing's units. */
export const UNIT = 100;

/**
 * @typedef {object} Cell
 * @property {number} index
 * @property {number} row
 * @property {number} col
 * @property {string} place Its column's label and its row's
 * @property {boolean} exists False if it is off the board
 * @property {string} [word] What a click on it stands for
 * @property {Sign} [piece]
 * @property {Sign} [ground]
 * @property {Spot} [spot]
 * @property {boolean} isLast
 * @property {boolean} isWin
 *
 * @typedef {'checkered' | 'rack' | 'track' | 'chart' | 'lines' | 'ruled'} Skin
 * @typedef {ReturnType<typeof readGrid>} Grid
 */

/**
 * A board's look follows from the form of its zone, never from its game.
 * @param {GridZone} zone
 * @returns {Skin}
 */
function skinOf(zone) {
  if (zone.style === 'checkered') return 'checkered';
  if (zone.pick === 'column') return 'rack';
  if (zone.ground) return 'track';
  if (zone.style === 'plain') return zone.label ? 'chart' : 'lines';
  return 'ruled';
}

/** @param {GridZone} zone @param {Sign[]} legend */
export function readGrid(zone, legend) {
  const [height, width] = [zone.cells.length, zone.cells[0].length];
  const [cols, rows] = [zone.cols?.split(' ') ?? [], zone.rows?.split(' ') ?? []];
  const signs = new Map(legend.map((sign) => [sign.key, sign]));
  const spots = new Map(zone.spots?.map((spot) => [spot.cell, spot]));
  const signOf = (key = '.') =>
    '. '.includes(key) ? undefined : (signs.get(key) ?? { key, text: key });

  /** @type {Cell[]} */
  const cells = Array.from({ length: width * height }, (_, index) => {
    const [row, col] = [Math.floor(index / width), index % width];
    const place = `${cols[col] ?? ''}${rows[row] ?? ''}`;
    const spot = spots.get(index);
    const piece = signOf(zone.cells[row][col]);
    const word = { spot: spot?.word, column: cols[col], cell: place }[zone.pick ?? 'cell'];
    return {
      index,
      row,
      col,
      place,
      word,
      piece,
      spot,
      ground: signOf(zone.ground?.[row][col]),
      exists: zone.ground?.[row][col] !== ' ' || piece !== undefined,
      isLast: zone.last?.includes(index) ?? false,
      isWin: zone.win?.includes(index) ?? false,
    };
  });

  // The frame holds the labels, whose size should not depend on how many cells there are.
  const frame = Math.max(width, height) * (zone.cols || zone.rows ? 4.4 : 1.6);
  return { zone, legend, width, height, cols, rows, cells, frame, skin: skinOf(zone) };
}

/** @param {Grid} grid @param {number} row @param {number} col @returns {Cell | undefined} */
export function cellAt(grid, row, col) {
  return col >= 0 && col < grid.width ? grid.cells[row * grid.width + col] : undefined;
}

/**
 * How many cells in from the edge the board's middle is empty, if much of it is.
 * @param {Grid} grid
 */
export function hollowOf({ width, height, cells }) {
  const depths = cells
    .filter(({ exists }) => exists)
    .map(({ row, col }) => Math.min(row, col, height - 1 - row, width - 1 - col));
  // One ring is left clear, as marks may come to lie there.
  const inset = Math.max(1, ...depths) + 1;
  return Math.min(width, height) - 2 * inset >= 7 ? inset : undefined;
}

/**
 * For an SVG `transform`.
 * @param {Cell} cell
 */
export function placed({ row, col }) {
  return `translate(${col * UNIT} ${row * UNIT})`;
}

/**
 * The class that gives an element one of the protocol's colours.
 * @param {string | undefined} color
 */
export function tint(color) {
  return color && `is-${color}`;
}
