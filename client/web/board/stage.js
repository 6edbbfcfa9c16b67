// Lays out a view's grids and rows, for a round in play or in replay.

import { h } from '../base/dom.js';
import { Board } from './board.js';
import { hollowOf, readGrid } from './grid.js';
import { drawRow } from './items.js';
import { drawValues } from './table.js';
/** @import {Child} from '../base/dom.js' */
/** @import {View} from '../session/protocol.js' */
/** @import {Grid} from './grid.js' */
/** @import {Picker} from './picker.js' */

/** @param {View} view */
export function gridsOf({ zones, legend = [] }) {
  return zones.filter((zone) => zone.kind === 'grid').map((zone) => readGrid(zone, legend));
}

/**
 * The words that can be clicked in a view's grids and rows.
 * @param {View} view
 */
export function wordsOnStage(view) {
  const cells = gridsOf(view).flatMap(({ cells }) => cells);
  const items = view.zones.flatMap((zone) => (zone.kind === 'row' ? zone.items : []));
  return new Set([...cells, ...items].map(({ word }) => word));
}

/**
 * Whether a view's notes are shown inside its board.
 * @param {View} view
 */
export function holdsNotes(view) {
  return gridsOf(view).some(hollowOf);
}

/** @param {string[]} notes */
export function drawNotes(notes) {
  return (
    notes.length > 0 &&
    h(
      'ul.notes',
      {},
      notes.map((note) => h('li', {}, note)),
    )
  );
}

export class Stage {
  /** @type {Board[]} */
  #boards = [];

  /**
   * @param {View} view
   * @param {Picker} picker
   * @param {{notes: string[], controls: Child}} extras `controls` go in the tray under the board
   */
  draw(view, picker, { notes, controls }) {
    const grids = gridsOf(view);
    const rows = view.zones
      .filter((zone) => zone.kind === 'row')
      .map((zone) => drawRow(zone, picker));
    const boards = grids.map((grid, index) => this.#board(grid, index, picker, notes));
    return [
      grids.length > 0
        ? h(
            'div.boards',
            { class: grids.length > 1 && 'several', vars: { boards: grids.length } },
            boards,
          )
        : h('div.felt', {}, rows),
      drawValues(view),
      h('div.tray', {}, grids.length > 0 && rows, controls),
    ];
  }

  /** @param {Grid} grid @param {number} index @param {Picker} picker @param {string[]} notes */
  #board(grid, index, picker, notes) {
    this.#boards[index] ??= new Board();
    const isIdle = grid.cells.every(({ word }) => !word);
    return h(
      'div.board-place',
      { class: isIdle && 'idle' },
      grid.zone.label && h('span.zone-label', { 'aria-hidden': true }, grid.zone.label),
      this.#boards[index].draw(grid, picker, drawNotes(notes)),
    );
  }
}
