// A small picture of a game, made from its starting position.

import { h } from '../base/dom.js';
import { gameOf } from '../session/catalog.js';
import { previewOf } from '../session/previews.js';
import { drawArt } from './art.js';
import { hollowOf, readGrid, UNIT } from './grid.js';
import { drawItem } from './items.js';
import { ONLOOKER } from './picker.js';
/** @import {GridZone, RowZone, Sign} from '../session/protocol.js' */
/** @import {Grid} from './grid.js' */

/** Which of the legend's pieces to strew on an empty board, by row and column around its middle. */
const STREWN = ['..1..', '.01.0', '1001.', '.1.0.', '0..1.'];
const STACKED = ['.....', '..0..', '.11..', '.010.', '01101'];

/** @type {RowZone} */
const FAN = {
  kind: 'row',
  label: '',
  items: [{ text: '' }, { text: 'Q', glyph: 'Q♥', color: 'red' }, { text: 'A', glyph: 'A♠' }],
};

/**
 * An empty board says little, so it is given some pieces.
 * @param {GridZone} zone
 * @param {Sign[]} legend
 */
function furnished(zone, legend) {
  if (zone.ground || zone.cells.some((row) => /[^.]/.test(row))) return zone;
  const [height, width] = [zone.cells.length, zone.cells[0].length];
  const falls = zone.pick === 'column';
  const pattern = falls ? STACKED : STREWN;
  const top = Math.floor((height - pattern.length) / (falls ? 1 : 2));
  const left = Math.floor((width - pattern.length) / 2);
  const keyAt = (/** @type {number} */ row, /** @type {number} */ col) =>
    legend[Number(pattern[row - top]?.[col - left])]?.key ?? '.';
  return {
    ...zone,
    cells: zone.cells.map((cells, row) => [...cells].map((_, col) => keyAt(row, col)).join('')),
  };
}

/**
 * A board with an empty middle has the game's title there.
 * @param {Grid} grid
 * @param {string} game
 */
function drawBoard(grid, game) {
  const transform = `translate(${(grid.width * UNIT) / 2} ${(grid.height * UNIT) / 2}) rotate(-35)`;
  return drawArt(grid, {
    over: hollowOf(grid) && h('text.title', { transform }, gameOf(game).title),
  });
}

/** @param {string} game */
export function thumbnail(game) {
  const view = previewOf(game);
  const zone = view?.zones.find((zone) => zone.kind === 'grid');
  const legend = view?.legend ?? [];
  const bare = zone && { ...furnished(zone, legend), cols: undefined, rows: undefined };
  return h(
    'div.thumbnail',
    { 'aria-hidden': true },
    bare && drawBoard(readGrid(bare, legend), game),
    view &&
      !zone &&
      h(
        'div.fan',
        {},
        FAN.items.map((item) => drawItem(item, FAN, ONLOOKER, item.text)),
      ),
  );
}
