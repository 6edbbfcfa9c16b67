// A grid that can be played on: its picture, under a button for each cell.

import { h } from '../base/dom.js';
import { joined } from '../base/words.js';
import { drawArt } from './art.js';
import { beginDrag } from './drag.js';
import { hollowOf, UNIT } from './grid.js';
import { nameOfSign } from './pieces.js';
import { pickable } from './picker.js';
/** @import {Child} from '../base/dom.js' */
/** @import {Drag} from './drag.js' */
/** @import {Cell, Grid} from './grid.js' */
/** @import {Picker} from './picker.js' */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {Cell} cell @param {Grid} grid */
function describe(cell, grid) {
  const { spot, piece, ground, row, col } = cell;
  const place =
    spot?.name ??
    (grid.zone.cols && grid.zone.rows ? cell.place : `row ${row + 1} column ${col + 1}`);
  return joined(
    [
      place,
      spot?.price,
      !spot?.name && ground?.color && nameOfSign(ground),
      piece ? nameOfSign(piece) : !ground && 'empty',
      spot?.count && `${spot.count} here`,
      cell.isLast && 'last move',
      cell.isWin && 'decided the round',
    ],
    ', ',
  );
}

/**
 * The nearest cell in a direction, straight on if there is one.
 * @param {Cell} from
 * @param {Grid} grid
 * @param {[number, number]} direction
 */
function neighbour(from, grid, [down, across]) {
  const ahead = (/** @type {Cell} */ { row, col }) =>
    (row - from.row) * down + (col - from.col) * across;
  const aside = (/** @type {Cell} */ { row, col }) =>
    Math.abs((row - from.row) * across + (col - from.col) * down);
  const cost = (/** @type {Cell} */ cell) => ahead(cell) + aside(cell) * grid.cells.length;
  return grid.cells
    .filter((cell) => cell.exists && ahead(cell) > 0)
    .sort((a, b) => cost(a) - cost(b))[0];
}

/**
 * Whether so few pieces can move, as with a compulsory jump, that they should be pointed out.
 * @param {Grid} grid
 * @param {Picker} picker
 */
function isForced({ cells }, { pick }) {
  return pick.next.size <= 2 && cells.some(({ word, piece }) => piece && word && pick.begins(word));
}

/**
 * Whether so few of the empty cells can be played that they should be pointed out.
 * @param {Grid} grid
 * @param {Picker} picker
 */
function hasFewTargets({ cells }, { pick }) {
  const empty = cells.filter(({ exists, piece }) => exists && !piece);
  const targets = empty.filter(({ word }) => word && pick.next.has(word));
  return targets.length > 0 && targets.length <= empty.length / 2;
}

/**
 * The class that has the legal cells marked, if they need it.
 * @param {Grid} grid
 * @param {Picker} picker
 */
function markingOf(grid, picker) {
  if (picker.pick.words.length > 0 || hasFewTargets(grid, picker)) return 'aiming';
  return isForced(grid, picker) && 'forced';
}

export class Board {
  /** @type {Grid | undefined} */
  #drawn;
  /** @type {Drag | undefined} */
  #drag;
  /**
   * The cell that Tab reaches.
   * @type {number | undefined}
   */
  #cursor;
  #hasFocus = false;

  /**
   * @param {Grid} grid
   * @param {Picker} picker
   * @param {Child} centre Shown in the middle, if the board is hollow
   */
  draw(grid, picker, centre) {
    const before = this.#drawn;
    this.#drawn = grid;
    const [width, height] = [grid.width, grid.height].map((span) => span * UNIT + 2 * grid.frame);
    const vars = { ratio: width / height, frame: grid.frame / width, cols: grid.width };
    const hollow = hollowOf(grid);
    const cursor =
      grid.cells.find(({ index, exists }) => exists && index === this.#cursor) ??
      grid.cells.find(({ word }) => word && picker.pick.next.has(word)) ??
      grid.cells.find(({ exists }) => exists);
    const rows = Array.from({ length: grid.height }, (_, row) =>
      h(
        'div',
        { role: 'row' },
        grid.cells
          .slice(row * grid.width, (row + 1) * grid.width)
          .map((cell) => this.#cell(cell, grid, picker, cell === cursor)),
      ),
    );
    // On a phone a place's name is tiny, so a tap shows it large.
    const inspected = this.#hasFocus && cursor?.spot?.name && cursor.spot;
    return h(
      'div.board',
      { class: grid.skin, vars },
      drawArt(grid, { before, picked: picker.pick.words, drag: this.#drag }),
      h(
        'div.cells',
        {
          role: 'grid',
          'aria-label': grid.zone.label ?? 'Board',
          class: markingOf(grid, picker),
        },
        rows,
      ),
      hollow &&
        h(
          'div.hollow',
          { vars: { hollow } },
          inspected && h('strong', {}, joined([inspected.name, inspected.price])),
          centre,
        ),
    );
  }

  /** @param {Cell} cell @param {Grid} grid @param {Picker} picker @param {boolean} hasCursor */
  #cell(cell, grid, picker, hasCursor) {
    if (!cell.exists) return h('div', { role: 'gridcell' });
    const props = pickable(picker, cell.word, describe(cell, grid));
    const isLive = [...picker.pick.next, ...picker.pick.words].includes(cell.word ?? '');
    const draggable = cell.piece && cell.word && picker.pick.begins(cell.word);
    return h('button.cell', {
      ...props,
      class: [...props.class, cell.piece && 'occupied', draggable && 'draggable'],
      role: 'gridcell',
      // Spots are few and far between, so Tab reaches each that can be played.
      tabindex: hasCursor || (cell.spot && isLive) ? 0 : -1,
      'data-cell': cell.index,
      onclick(/** @type {MouseEvent & {currentTarget: HTMLElement}} */ event) {
        // Safari does not focus a button that is clicked.
        event.currentTarget.focus();
        // A tap on a named place may be only to read it.
        if (isLive || !cell.spot?.name) props.onclick?.();
      },
      onfocus: () => ([this.#cursor, this.#hasFocus] = [cell.index, true]),
      onblur: () => (this.#hasFocus = false),
      onkeydown: (/** @type {KeyboardEvent} */ event) => step(event, cell, grid),
      onpointerdown:
        draggable &&
        ((/** @type {PointerEvent} */ event) => this.#press(event, cell, grid, picker)),
    });
  }

  /** @param {PointerEvent} event @param {Cell} cell @param {Grid} grid @param {Picker} picker */
  #press(event, cell, grid, { pick, choose }) {
    const word = cell.word ?? '';
    if (event.button !== 0 || (pick.words.length > 0 && pick.next.has(word))) return;
    this.#drag = beginDrag(event, cell, grid, {
      lift: () => pick.words.includes(word) || choose(word),
      drop: (target) => target?.word && choose(target.word),
    });
  }
}

/**
 * Moves the focus by an arrow key.
 * @param {KeyboardEvent} event
 * @param {Cell} cell
 * @param {Grid} grid
 */
function step(event, cell, grid) {
  const direction = ARROWS[event.key];
  if (!direction || event.altKey || event.metaKey) return;
  event.preventDefault();
  const cells = /** @type {Element} */ (event.currentTarget).closest('.cells');
  const next = cells?.querySelector(`[data-cell="${neighbour(cell, grid, direction)?.index}"]`);
  if (next instanceof HTMLElement) next.focus();
}
