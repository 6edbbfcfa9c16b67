// A past round, to step through, review and download.

import { h } from '../base/dom.js';
import { href } from '../base/route.js';
import { caption, dateOf, joined, moveNumber } from '../base/words.js';
import { ONLOOKER } from '../board/picker.js';
import { drawNotes, holdsNotes, Stage } from '../board/stage.js';
import { drawTables } from '../board/table.js';
import { colorOf, gameOf } from '../session/catalog.js';
import { movesOf, visits } from '../session/rooms.js';
import { request } from '../session/session.js';
import { attempt, isBusy, problem } from '../widgets/attempt.js';
import {
  actionButton,
  button,
  heading,
  linkButton,
  loading,
  panel,
  personLink,
} from '../widgets/controls.js';
import { describeEnding, describeRound, dot, teamName } from '../widgets/rounds.js';
import { download } from '../widgets/share.js';
import { speak } from '../widgets/toasts.js';
import { drawReview, slipsOf } from './review.js';
/** @import {History, Review, View} from '../session/protocol.js' */
/** @import {Screen} from './screen.js' */

/** @param {History} round */
function drawLineup(round) {
  const member = (/** @type {string} */ name) =>
    h(
      'li',
      {},
      personLink(name),
      round.ratings?.[name] && h('span.muted', {}, round.ratings[name]),
    );
  return h(
    'ul.teams',
    { 'aria-label': 'Teams' },
    round.players.map((names, index) =>
      h(
        'li.team',
        {},
        dot(colorOf(round.game, round.sides[index])),
        h(
          'div.team-text',
          {},
          h('ul.members', {}, names.map(member)),
          h('span.muted', {}, caption(round.sides[index])),
        ),
      ),
    ),
  );
}

/**
 * The move that led to a position, with who made it and how long it took.
 * @param {History} round
 * @param {number} at
 */
function describeStep(round, at) {
  if (at === 0) return 'The start';
  const { team, label } = movesOf(round)[at - 1];
  const ms = round.times_ms?.[at - 1];
  return joined([
    `Move ${moveNumber(at, round.view, at)}: ${label}`,
    round.played_by?.[at - 1] || teamName(round, team),
    ms && `${(ms / 1000).toFixed(1)} s`,
  ]);
}

/** @param {History} round */
async function save({ room, round, game }) {
  const { text } = await request('export', { room, round });
  download(`${game}-${room}-${round}.${text.startsWith('[') ? 'pgn' : 'txt'}`, text);
}

/**
 * Scrolls a list, and not the page, to its current line.
 * @param {HTMLElement} list
 */
function showCurrent(list) {
  const line = list.querySelector('[aria-current]');
  if (!(line instanceof HTMLElement) || list.dataset.shown === line.textContent) return;
  list.dataset.shown = line.textContent ?? '';
  list.scrollTop = line.offsetTop - list.clientHeight / 2;
}

/**
 * At `#/round/ROOM/N`.
 * @implements {Screen}
 */
export class ReplayScreen {
  fillsPhone = true;
  #which;
  #stage = new Stage();
  /**
   * The round, with its view after `#at` moves.
   * @type {History | undefined}
   */
  #round;
  #at = 0;
  /**
   * Where the person has stepped to, which may not have come yet.
   * @type {number | undefined}
   */
  #wanted;
  /** @type {Review | undefined} */
  #review;

  /** @param {string[]} parts @param {AbortSignal} leaving */
  constructor([room = '', round], leaving) {
    this.#which = { room, round: Math.trunc(Number(round)) || undefined };
    addEventListener('keydown', (event) => this.#onKey(event), { signal: leaving });
  }

  title() {
    return this.#round ? `Replay of ${gameOf(this.#round.game).title}` : 'Replay';
  }

  async load() {
    this.#wanted ??= (await request('history', this.#which)).moves.length;
    await this.#catchUp();
  }

  /** Asks for one position at a time, skipping those that were stepped past meanwhile. */
  async #catchUp() {
    do {
      const at = this.#wanted ?? 0;
      this.#round = await request('history', { ...this.#which, at });
      this.#at = at;
    } while (this.#at !== this.#wanted);
    speak(describeStep(this.#round, this.#at));
  }

  /** @param {number} at */
  #show = (at) => {
    this.#wanted = Math.max(0, Math.min(at, this.#round?.moves.length ?? 0));
    void attempt(this, () => this.#catchUp());
  };

  /** @param {number} moves */
  #step(moves) {
    this.#show((this.#wanted ?? 0) + moves);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const moves = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
    const isTaken =
      event.defaultPrevented ||
      event.altKey ||
      event.metaKey ||
      event.target instanceof HTMLInputElement;
    if (!moves || isTaken || !this.#round) return;
    event.preventDefault();
    this.#step(moves);
  }

  /** @param {History} round */
  #drawStepper(round) {
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) =>
      this.#show(Number(target.value));
    return h(
      'div.stepper',
      {},
      button('First', () => this.#step(-Infinity), { icon: 'first', look: 'bare' }),
      button('Previous', () => this.#step(-1), { icon: 'previous', look: 'bare' }),
      h('input', {
        type: 'range',
        min: 0,
        max: round.moves.length,
        value: this.#wanted,
        'aria-label': 'Move',
        oninput,
      }),
      button('Next', () => this.#step(1), { icon: 'next', look: 'bare' }),
      button('Last', () => this.#step(Infinity), { icon: 'last', look: 'bare' }),
      h('p.muted', {}, describeStep(round, this.#at)),
      problem(this),
    );
  }

  /** @param {History} round */
  #drawActions(round) {
    const { chance, secrets } = gameOf(round.game);
    const mayReview = round.result && !chance && !secrets && !this.#review;
    const review = async () => (this.#review = await request('review', this.#which));
    return h(
      'div.actions',
      {},
      h(
        'div.buttons',
        {},
        mayReview &&
          actionButton('review', 'Review', review, {
            icon: 'search',
            look: isBusy('review') ? 'primary busy' : 'primary',
          }),
        actionButton('download', 'Download', () => save(round), { icon: 'download' }),
        visits.has(round.room) && linkButton('Back to the room', href('room', round.room)),
        round.tournament &&
          linkButton('Tournament', href('tournament', round.tournament), { icon: 'trophy' }),
      ),
      problem('review'),
      problem('download'),
    );
  }

  /** @param {History} round */
  #drawMoves(round) {
    const lines = movesOf(round).map(({ team, label }, index) =>
      h(
        'li',
        {},
        h(
          'button',
          {
            'aria-current': index + 1 === this.#at ? 'step' : undefined,
            tabindex: -1,
            onclick: () => this.#show(index + 1),
          },
          h('span.number', {}, moveNumber(index + 1, round.view, this.#at)),
          dot(colorOf(round.game, round.sides[team - 1])),
          label,
        ),
      ),
    );
    return panel(
      'Moves',
      h('ol.moves', { 'aria-label': 'Moves', tabindex: 0, drawn: showCurrent }, lines),
      round.position &&
        h('input', {
          readonly: true,
          value: round.position,
          'aria-label': `This position, in ${gameOf(round.game).setup}`,
        }),
    );
  }

  draw() {
    const round = this.#round;
    return round?.view ? this.#drawRound(round, round.view) : loading();
  }

  /** @param {History} round @param {View} view */
  #drawRound(round, view) {
    const notes = view.notes ?? [];
    const better = this.#review && slipsOf(this.#review).find(({ at }) => at === this.#at)?.better;
    const picker = { ...ONLOOKER, hinted: better?.split(' ') ?? [] };
    const [title, ...terms] = describeRound(round).split(' · ');
    return h(
      'div.table-top',
      {},
      h(
        'div.above',
        {},
        heading(title, joined([...terms, round.ended && dateOf(round.ended)])),
        drawLineup(round),
        h('p.status.ended', {}, describeEnding(round)),
      ),
      h(
        'section.stage',
        { 'aria-label': 'Position' },
        this.#stage.draw(view, picker, { notes, controls: this.#drawStepper(round) }),
      ),
      h(
        'div.beside',
        { tabindex: -1 },
        !holdsNotes(view) && drawNotes(notes),
        drawNotes(round.faults?.map(({ player, message }) => `${player}: ${message}`) ?? []),
        this.#drawActions(round),
        this.#review && panel('Review', drawReview(this.#review, round, this.#at, this.#show)),
        drawTables(view, picker),
        this.#drawMoves(round),
      ),
    );
  }
}
