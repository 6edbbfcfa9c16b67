// A channel's lines, and a box to add to them.

import { h } from '../base/dom.js';
import { dateOf } from '../base/words.js';
import { request } from '../session/session.js';
import { linesIn } from '../session/talk.js';
import { attempt, problem } from './attempt.js';
import { badge, nothing, personLink } from './controls.js';
import { icon } from './icons.js';
/** @import {Channel} from '../session/talk.js' */

/** Scrolls a list to its end whenever something is added there. */
export function followEnd() {
  /** @type {Element | null} */
  let last = null;
  return (/** @type {Element} */ list) => {
    if (list.lastElementChild !== last) list.scrollTop = list.scrollHeight;
    last = list.lastElementChild;
  };
}

/** @param {ReturnType<typeof linesIn>[number]} line */
function drawLine({ serial, from, text, team_only, watchers_only, missed }) {
  return h(
    'p',
    { key: serial },
    personLink(from),
    ' ',
    team_only && badge('Team'),
    watchers_only && badge('Watchers'),
    missed && badge(dateOf(missed)),
    h('bdi', {}, text),
  );
}

export class ChatBox {
  #draft = '';
  #teamOnly = false;
  #follow = followEnd();

  /** @param {Channel} channel @param {boolean} [hasTeam] */
  draw(channel, hasTeam = false) {
    const lines = linesIn(channel);
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      if (this.#draft.trim())
        void attempt(this, () => this.#send(channel, hasTeam && this.#teamOnly));
    };
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) =>
      (this.#draft = target.value);
    return h(
      'div.chat',
      {},
      h(
        'div.lines',
        { role: 'log', 'aria-label': 'Messages', tabindex: 0, drawn: this.#follow },
        lines.length > 0 ? lines.map(drawLine) : nothing('No messages yet.'),
      ),
      h(
        'form.inline',
        { onsubmit },
        h('input', {
          'aria-label': 'Message',
          placeholder: 'Say something',
          maxlength: 500,
          autocomplete: 'off',
          value: this.#draft,
          oninput,
        }),
        h('button.bare', { type: 'submit', 'aria-label': 'Send' }, icon('send')),
      ),
      hasTeam &&
        h(
          'label.check',
          {},
          h('input', {
            type: 'checkbox',
            checked: this.#teamOnly,
            onchange: () => (this.#teamOnly = !this.#teamOnly),
          }),
          'Only to my team',
        ),
      problem(this),
    );
  }

  /** @param {Channel} channel @param {boolean} teamOnly */
  async #send({ room, name }, teamOnly) {
    const text = this.#draft;
    if (name) await request('tell', { name, text, offline: true });
    else await request('say', { room, text, team_only: teamOnly || undefined });
    this.#draft = this.#draft.replace(text, '');
  }
}
