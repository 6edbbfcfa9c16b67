// This player's account, and this browser's preferences.

import { h } from '../base/dom.js';
import { go, href } from '../base/route.js';
import { recall, remember } from '../base/storage.js';
import { keepToken, logOut, request, session } from '../session/session.js';
import { problem } from '../widgets/attempt.js';
import { actionButton, heading, linkButton, panel, select } from '../widgets/controls.js';
import { confirmed } from '../widgets/dialog.js';
import { Form } from '../widgets/form.js';
import { applyTheme, chime } from '../widgets/preferences.js';
import { toast } from '../widgets/toasts.js';
/** @import {Field} from '../widgets/form.js' */
/** @import {Screen} from './screen.js' */

/** @param {string} name @param {string} label @param {'new' | 'current'} age @returns {Field} */
function passwordField(name, label, age) {
  const help = age === 'new' ? 'At least 8 characters' : undefined;
  return {
    name,
    label,
    help,
    props: { type: 'password', required: true, autocomplete: `${age}-password` },
  };
}

/**
 * @param {'theme' | 'sound'} key
 * @param {string} label
 * @param {[string, string][]} choices
 * @param {() => void} apply
 */
function preference(key, label, choices, apply) {
  const choose = (/** @type {string} */ value) => {
    remember(key, value);
    apply();
  };
  return h(
    'div.field',
    {},
    h('label', { for: key }, label),
    select(label, recall(key), choices, choose, key),
  );
}

/** @param {boolean} everywhere */
async function signOut(everywhere) {
  const loss = 'A guest who logs out leaves every room, and cannot come back to these rounds.';
  if (!session.account && !(await confirmed('Log out?', loss, 'Log out'))) return;
  await logOut('logout', { everywhere });
  go();
}

/** @implements {Screen} */
export class AccountScreen {
  #register = new Form();
  #change = new Form();
  #remove = new Form();

  title() {
    return 'Your account';
  }

  #drawRegister() {
    const form = this.#register;
    const register = async () => {
      await request('register', form.values);
      session.account = true;
      toast(`The name ${session.name} is now yours.`);
    };
    return panel(
      'Keep your name',
      h(
        'p.muted',
        {},
        'An account keeps your rounds, plays rated and slow ones, and works on any device.',
      ),
      form.draw(
        'Create the account',
        register,
        form.field(passwordField('password', 'Password', 'new')),
      ),
    );
  }

  #drawChange() {
    const form = this.#change;
    const change = async () => {
      keepToken((await request('password', form.values)).token);
      form.values = {};
      toast('Your password is changed, and your other devices are logged out.');
    };
    const fields = [
      passwordField('old', 'Present password', 'current'),
      passwordField('password', 'New password', 'new'),
    ];
    return panel('Password', form.draw('Change it', change, form.fields(fields)));
  }

  #drawRemove() {
    const form = this.#remove;
    const remove = async () => {
      if (
        !(await confirmed(
          'Delete the account?',
          'Its name and ratings cannot be brought back.',
          'Delete',
        ))
      )
        return;
      await logOut('unregister', form.values);
      go();
    };
    return h(
      'details.panel',
      {},
      h('summary', {}, 'Delete the account'),
      form.draw(
        'Delete it',
        remove,
        form.field(passwordField('password', 'Your password', 'current')),
      ),
    );
  }

  draw() {
    const { name, account } = session;
    return h(
      'div.narrow.stack',
      {},
      heading(
        name,
        account ? 'Member' : 'Guest',
        linkButton('Your record', href('player', name), { icon: 'chart' }),
      ),
      panel(
        'On this device',
        h(
          'div.fields',
          {},
          preference(
            'theme',
            'Theme',
            [
              ['', 'As the device'],
              ['light', 'Light'],
              ['dark', 'Dark'],
            ],
            applyTheme,
          ),
          preference(
            'sound',
            'Sound on your turn',
            [
              ['', 'Off'],
              ['on', 'On'],
            ],
            chime,
          ),
        ),
      ),
      account ? [this.#drawChange(), this.#drawRemove()] : this.#drawRegister(),
      h(
        'div.buttons',
        {},
        actionButton(this, 'Log out', () => signOut(false), { icon: 'exit' }),
        account && actionButton(this, 'Log out everywhere', () => signOut(true)),
      ),
      problem(this),
    );
  }
}
