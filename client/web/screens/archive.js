// Finished rounds: this player's own, or those of a player, a game, a room or a tournament.

import { h } from '../base/dom.js';
import { go, href } from '../base/route.js';
import { joined } from '../base/words.js';
import { gameOf } from '../session/catalog.js';
import { Paged } from '../session/paged.js';
import { session } from '../session/session.js';
import { heading, select, tabs } from '../widgets/controls.js';
import { roundList } from '../widgets/rounds.js';
/** @import {Round} from '../session/protocol.js' */
/** @import {Screen} from './screen.js' */

/** @param {'rounds' | 'stats'} current */
export function recordTabs(current) {
  return tabs('Records', [
    { text: 'Past rounds', icon: 'clock', address: href('rounds'), current: current === 'rounds' },
    { text: 'Statistics', icon: 'chart', address: href('stats'), current: current === 'stats' },
  ]);
}

/** @returns {[string, string][]} */
export function gameChoices() {
  return session.catalog.games.map(({ game, title }) => [game, title]);
}

/**
 * At `#/rounds`, or `#/rounds/FILTER/VALUE`.
 * @implements {Screen}
 */
export class ArchiveScreen {
  #filter;
  #value;
  /** @type {Paged<Round>} */
  #rounds;

  /** @param {string[]} parts */
  constructor([filter = '', value = '']) {
    this.#filter = ['name', 'game', 'room', 'tournament'].includes(filter) ? filter : '';
    this.#value = value;
    this.#rounds = new Paged('past', 'rounds', this.#filter ? { [filter]: value } : {});
  }

  title() {
    return 'Past rounds';
  }

  load() {
    return this.#rounds.load();
  }

  draw() {
    const game = this.#filter === 'game' ? this.#value : '';
    const scope = game
      ? `Everyone's rounds of ${gameOf(game).title}`
      : joined(
          [
            this.#filter && 'Rounds of',
            this.#filter !== 'name' && this.#filter,
            this.#filter && this.#value,
          ],
          ' ',
        );
    const choose = (/** @type {string} */ id) => (id ? go('rounds', 'game', id) : go('rounds'));
    return h(
      'div.medium.stack',
      {},
      recordTabs('rounds'),
      heading(
        'Past rounds',
        scope || 'Yours, newest first.',
        select('Whose rounds', game, [['', 'Your own'], ...gameChoices()], choose),
      ),
      h('div.panel', {}, roundList(this.#rounds)),
    );
  }
}
