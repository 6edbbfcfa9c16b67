// Turns clicks into a move, and sends it. Only the server's state changes a board.

import { h } from '../base/dom.js';
import { caption, joined } from '../base/words.js';
import { Pick } from '../board/pick.js';
import { pickable } from '../board/picker.js';
import { wordsOnStage } from '../board/stage.js';
import { request } from '../session/session.js';
import { attempt, forgetRefusal, isBusy, problem, refuse } from '../widgets/attempt.js';
import { button } from '../widgets/controls.js';
import { Form } from '../widgets/form.js';
/** @import {Picker} from '../board/picker.js' */
/** @import {Amount, State} from '../session/protocol.js' */
/** @import {Visit} from '../session/rooms.js' */

/**
 * One is made for each turn, so nothing picked or hinted outlives its position.
 * @implements {Picker}
 */
export class Mover {
  /** @type {string[]} */
  hinted = [];
  #hint = '';
  #amount = new Form();
  #visit;
  #state;

  /** @param {Visit} visit @param {State} state */
  constructor(visit, state) {
    this.#visit = visit;
    this.#state = state;
    this.legal = state.legal ?? [];
    this.pick = new Pick(this.legal);
  }

  /**
   * Whether it still answers that state.
   * @param {State} state
   */
  answers({ seq, legal }) {
    return seq === this.#state.seq && !legal === !this.#state.legal;
  }

  /** @param {string} word */
  choose = (word) => {
    const visit = this.#visit;
    if (isBusy(this) || !visit.isSeated || !visit.isPlaying) return;
    forgetRefusal();
    if (!visit.isMyTurn) return refuse(this, 'It is not your turn.');
    const isRefining = this.pick.words.length > 0;
    if (!this.pick.choose(word))
      return refuse(this, isRefining ? 'That is not a legal move.' : 'No move begins there.');
    if (this.pick.next.size === 0) void attempt(this, () => this.send(this.pick.move));
  };

  /** @param {string} move */
  async send(move) {
    try {
      await request('move', { room: this.#visit.id, move, seq: this.#state.seq });
    } finally {
      this.pick.clear();
    }
  }

  async askHint() {
    const { move, move_label, outcome } = await request('hint', {
      room: this.#visit.id,
      seq: this.#state.seq,
    });
    this.hinted = move.split(' ');
    this.#hint = joined(
      [`Hint: ${move_label ?? move}`, outcome && `a ${outcome} with best play`],
      ', ',
    );
  }

  /** Buttons for the words that have no place on the board, or have a caption. */
  drawControls() {
    const { pick } = this;
    const { view, amounts } = this.#state;
    const labels = new Map(view.choices?.map(({ word, label }) => [word, label]));
    const onStage = wordsOnStage(view);
    const words = [...pick.next].filter((word) => labels.has(word) || !onStage.has(word));
    const labelOf = (/** @type {string} */ word) => labels.get(word) ?? caption(word);
    // A move that is made wholly on the board is also undone there.
    const usesButtons =
      words.length > 0 || pick.isLegal || pick.words.some((word) => !onStage.has(word));
    const isBegun = pick.words.length > 0 && pick.next.size > 0 && usesButtons;
    const amount = amounts?.find(({ word }) => word === pick.move);
    const choice = (/** @type {string} */ word, /** @type {number} */ index) => {
      const leads = isBegun && index === 0 && words.length === pick.next.size;
      const mount =
        leads && ((/** @type {HTMLElement} */ element) => element.focus({ preventScroll: true }));
      return h(
        'button.choice',
        { ...pickable(this, word, labelOf(word)), key: `${pick.move}/${word}`, mount },
        labelOf(word),
      );
    };
    return h(
      'div.choices',
      {},
      isBegun &&
        h('span.muted', {}, `${pick.words.map((word) => labels.get(word) ?? word).join(' ')} …`),
      words.map(choice),
      amount && this.#drawAmount(amount),
      isBegun &&
        pick.isLegal &&
        button(`Play ${pick.move}`, () => attempt(this, () => this.send(pick.move))),
      isBegun && button('Back', () => pick.back(), { icon: 'undo' }),
      this.#hint && h('p.hint', { role: 'status' }, this.#hint),
      problem(this),
    );
  }

  /** @param {Amount} amount */
  #drawAmount({ word, min, max }) {
    const form = this.#amount;
    const props = { required: true, placeholder: `${min} to ${max}` };
    return form.draw(
      'OK',
      () => this.send(`${word} ${form.values.amount}`),
      form.field({ name: 'amount', label: 'Another amount', type: 'int', min, max, props }),
    );
  }
}
