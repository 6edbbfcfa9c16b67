// A player's record and rounds, and the means to challenge, write to or ignore them.

import { h } from '../base/dom.js';
import { href } from '../base/route.js';
import { joined } from '../base/words.js';
import { describeRating, gameOf } from '../session/catalog.js';
import { Paged } from '../session/paged.js';
import { request, session } from '../session/session.js';
import { problem } from '../widgets/attempt.js';
import { ChatBox } from '../widgets/chat.js';
import {
  actionButton,
  heading,
  linkButton,
  loading,
  nothing,
  panel,
  table,
} from '../widgets/controls.js';
import { roundList } from '../widgets/rounds.js';
/** @import {Profile, Round} from '../session/protocol.js' */
/** @import {Screen} from './screen.js' */

/** @param {Profile} profile */
function drawRecord({ games }) {
  if (games.length === 0) return nothing('Nothing is on record yet.');
  return table(
    'Record by game',
    ['Game', 'Rating', 'Won', 'Drawn', 'Lost'],
    games.map((record) => [
      gameOf(record.game).title,
      describeRating(record) || '–',
      record.won,
      record.drawn,
      record.lost,
    ]),
  );
}

/**
 * At `#/player/NAME`.
 * @implements {Screen}
 */
export class PlayerScreen {
  #name;
  /** @type {Profile | undefined} */
  #profile;
  /** @type {Paged<Round>} */
  #rounds;
  /** @type {string[]} */
  #ignored = [];
  #chat = new ChatBox();

  /** @param {string[]} parts */
  constructor([name = session.name]) {
    this.#name = name;
    this.#rounds = new Paged('past', 'rounds', { name });
  }

  title() {
    return this.#name;
  }

  async load() {
    this.#ignored = (await request('ignore')).ignored;
    this.#profile = await request('profile', { name: this.#name });
    await this.#rounds.load();
  }

  /** @param {string} name */
  #drawActions(name) {
    const isIgnored = this.#ignored.some((ignored) => ignored.toLowerCase() === name.toLowerCase());
    const toggle = async () => {
      this.#ignored = (await request(isIgnored ? 'unignore' : 'ignore', { name })).ignored;
    };
    return [
      linkButton('Challenge', href('new', session.catalog.games[0].game, 'challenge', name), {
        look: 'primary',
      }),
      actionButton(this, isIgnored ? 'Stop ignoring' : 'Ignore', toggle),
    ];
  }

  draw() {
    const profile = this.#profile;
    if (!profile) return loading();
    const { name, account, online } = profile;
    const isMe = name === session.name;
    return h(
      'div.stack',
      {},
      heading(
        name,
        joined([account ? 'Member' : 'Guest', online ? 'online' : 'away']),
        !isMe && this.#drawActions(name),
      ),
      problem(this),
      h(
        'div.columns',
        {},
        h(
          'div.stack',
          {},
          panel('Record', drawRecord(profile)),
          panel('Past rounds', roundList(this.#rounds)),
        ),
        !isMe && panel('Direct messages', this.#chat.draw({ name })),
      ),
    );
  }
}
