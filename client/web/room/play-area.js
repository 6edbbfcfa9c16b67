// The position of a round in play, with the means to move in it.

import { h } from '../base/dom.js';
import { Stage } from '../board/stage.js';
import { button } from '../widgets/controls.js';
import { Mover } from './mover.js';
/** @import {State} from '../session/protocol.js' */
/** @import {Visit} from '../session/rooms.js' */

/**
 * When what had the focus has gone, gives it to something that can be played.
 * @param {HTMLElement} stage
 */
function passFocus(stage) {
  if (document.activeElement !== stage) return;
  const playable =
    stage.querySelector('.cells:has(.legal) [tabindex="0"]') ?? stage.querySelector('.legal');
  if (playable instanceof HTMLElement) playable.focus({ preventScroll: true });
}

export class PlayArea {
  #stage = new Stage();
  /** @type {Mover | undefined} */
  #mover;
  /** At a shared screen, the round and team whose secrets are shown. */
  #uncovered = '';

  /** @param {Visit} visit @param {State} state */
  moverFor(visit, state) {
    if (!this.#mover?.answers(state)) this.#mover = new Mover(visit, state);
    return this.#mover;
  }

  /**
   * Whether secrets must wait until the right person has the screen.
   * @param {Visit} visit
   * @param {State} state
   */
  isCovered(visit, { round, turn, view }) {
    const hasSecrets = view.zones.some(({ secret }) => secret);
    return (
      visit.isShared &&
      hasSecrets &&
      turn !== undefined &&
      this.#uncovered !== `${round}/${turn.team}`
    );
  }

  /** @param {Visit} visit @param {State} state */
  draw(visit, state) {
    const mover = this.moverFor(visit, state);
    const onkeydown = (/** @type {KeyboardEvent} */ { key }) =>
      key === 'Escape' && mover.pick.back();
    const props = {
      'aria-label': 'Position',
      tabindex: -1,
      'data-seq': state.seq,
      onkeydown,
      drawn: passFocus,
    };
    if (this.isCovered(visit, state)) return h('section.stage', props, this.#cover(visit, state));
    const controls = visit.isPlaying && mover.drawControls();
    return h(
      'section.stage',
      props,
      this.#stage.draw(state.view, mover, { notes: visit.notes, controls }),
    );
  }

  /** @param {Visit} visit @param {State} state */
  #cover(visit, { round, turn, last, view }) {
    const name = visit.moverName;
    const uncover = () => (this.#uncovered = `${round}/${turn?.team}`);
    // The first note tells of the last move. Any others are for whoever moves next.
    const outcome = last && view.notes?.[0];
    return h(
      'div.felt.cover',
      {},
      outcome && h('p.outcome', {}, outcome),
      h('div.fan', {}, h('div.card.back'), h('div.card.back'), h('div.card.back')),
      h('h2', {}, `Pass the screen to ${name}`),
      button(`${name} is ready`, uncover, { look: 'choice legal' }),
    );
  }
}
