// Asks for a name, and for a password only if that name is an account's.

import { h } from '../base/dom.js';
import { isAt } from '../base/route.js';
import { recall } from '../base/storage.js';
import { Refusal } from '../session/connection.js';
import { logIn, session } from '../session/session.js';
import { button } from '../widgets/controls.js';
import { Form } from '../widgets/form.js';
/** @import {Screen} from './screen.js' */

const suggestedName = () => recall('name') || `guest${1000 + Math.floor(Math.random() * 9000)}`;

/** @param {HTMLInputElement} input */
function takeFocus(input) {
  input.focus();
  input.select();
}

/** @implements {Screen} */
export class WelcomeScreen {
  #form = new Form({ name: suggestedName() });
  #asksPassword = false;

  title() {
    return 'Welcome';
  }

  async #submit() {
    const { name = '', password } = this.#form.values;
    try {
      await logIn(name.trim(), this.#asksPassword ? password : undefined);
    } catch (error) {
      if (error instanceof Refusal && error.field === 'password') this.#asksPassword = true;
      throw error;
    }
  }

  draw() {
    const form = this.#form;
    const isInvited = isAt('room') || isAt('tournament');
    const nameProps = {
      required: true,
      maxlength: 40,
      autocomplete: 'username',
      autocapitalize: 'none',
      spellcheck: 'false',
      onfocus: (/** @type {{target: HTMLInputElement}} */ { target }) => target.select(),
    };
    const passwordProps = { type: 'password', autocomplete: 'current-password', mount: takeFocus };
    return h(
      'div.welcome',
      {},
      h('img', { src: 'icon.svg', alt: '', width: 84, height: 84 }),
      h('h1', {}, isInvited ? 'You are invited to play' : 'Board games, with anyone'),
      h(
        'p.muted',
        {},
        'Play a friend, a stranger or the computer. There is nothing to sign up for.',
      ),
      h(
        'div.panel',
        {},
        form.draw(
          'Play',
          () => this.#submit(),
          form.field({ name: 'name', label: 'Your name', props: nameProps }),
          this.#asksPassword && form.field({ name: 'password', props: passwordProps }),
        ),
        !this.#asksPassword &&
          button('I have an account', () => (this.#asksPassword = true), { look: 'plain' }),
      ),
      h(
        'ul.titles',
        { 'aria-label': 'Games' },
        session.catalog.games.map(({ title }) => h('li.badge', {}, title)),
      ),
    );
  }
}
