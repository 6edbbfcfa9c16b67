// The moves of the round so far, and a box in which to type the next.

import { h } from '../base/dom.js';
import { moveNumber } from '../base/words.js';
import { colorOf } from '../session/catalog.js';
import { followEnd } from '../widgets/chat.js';
import { nothing } from '../widgets/controls.js';
import { Form } from '../widgets/form.js';
import { dot } from '../widgets/rounds.js';
/** @import {Move, Visit} from '../session/rooms.js' */
/** @import {Mover} from './mover.js' */

/** The replay has the rest. */
const MOST_LISTED = 200;

export class Journal {
  #form = new Form();
  #follow = followEnd();

  /** @param {Visit} visit @param {Mover} mover */
  draw(visit, mover) {
    const moves = visit.moves ?? [];
    const skipped = Math.max(0, moves.length - MOST_LISTED);
    const line = (/** @type {Move} */ { team, label }, /** @type {number} */ index) =>
      h(
        'li',
        { key: skipped + index },
        h('span.number', {}, moveNumber(skipped + index + 1, visit.state?.view, moves.length)),
        dot(colorOf(visit.state?.game ?? '', visit.sideOf(team))),
        label,
      );
    return [
      h(
        'ol.moves',
        { 'aria-label': 'Moves', tabindex: 0, drawn: this.#follow },
        moves.slice(skipped).map(line),
        visit.moves?.length === 0 && h('li.whole', {}, nothing('No moves yet.')),
      ),
      visit.isSeated && visit.isPlaying && this.#typing(mover),
    ];
  }

  /** @param {Mover} mover */
  #typing(mover) {
    const form = this.#form;
    const [example] = mover.legal;
    const placeholder = example ? `Type a move, such as ${example}` : 'Type a move';
    const props = {
      required: true,
      autocomplete: 'off',
      autocapitalize: 'none',
      spellcheck: 'false',
      placeholder,
    };
    const send = async () => {
      await mover.send(form.values.move);
      form.values = {};
    };
    return h(
      'div.one-line',
      {},
      form.draw('Move', send, form.field({ name: 'move', label: 'Type a move', props })),
    );
  }
}
