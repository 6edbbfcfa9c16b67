// The forms that begin a game and change a room's, built from the server's tables.

import { h } from '../base/dom.js';
import { go, goInstead, href } from '../base/route.js';
import { thumbnail } from '../board/thumbnail.js';
import { gameOf, gameOrFirst } from '../session/catalog.js';
import { visits } from '../session/rooms.js';
import { request, session } from '../session/session.js';
import { heading, linkButton, loading, tabs } from '../widgets/controls.js';
import { rulesButton } from '../widgets/dialog.js';
import { Form } from '../widgets/form.js';
import { settingsOf, WAYS } from './ways.js';
/** @import {Child} from '../base/dom.js' */
/** @import {Game, Room, Values} from '../session/protocol.js' */
/** @import {Field} from '../widgets/form.js' */
/** @import {Screen} from './screen.js' */

/** The settings that most people choose. The rest are folded. */
const PROMINENT = ['clock', 'private', 'rated'];

/**
 * By game, so that a form is found as it was left.
 * @type {Map<string, Values>}
 */
const lastChosen = new Map();

/** @returns {Field} */
export function gameField() {
  const { games } = session.catalog;
  return {
    name: 'game',
    type: 'choice',
    choices: games.map(({ game }) => game),
    labels: games.map(({ title }) => title),
  };
}

/** @param {Form} form @param {Game} game @param {Field[]} own @param {Field[]} settings */
export function gameFields(form, { options }, own, settings) {
  const isProminent = (/** @type {Field} */ { name }) => PROMINENT.includes(name);
  // Of many options, the first sets the others well enough.
  const shown = options.length > 2 ? 1 : options.length;
  return [
    form.fields([...own, ...options.slice(0, shown), ...settings.filter(isProminent)]),
    form.folded([...options.slice(shown), ...settings.filter((setting) => !isProminent(setting))]),
  ];
}

/** @param {Game} game @param {string} title @param {Child} body */
export function setupPage(game, title, body) {
  const [summary] = game.rules.split(/(?<=\.)\s/);
  return h(
    'div.narrow.stack',
    {},
    h('div.banner', {}, thumbnail(game.game), heading(title, summary, rulesButton(game, 'small'))),
    body,
  );
}

/**
 * At `#/new/GAME/WAY/OPPONENT`, of which the last two may be left out.
 * @implements {Screen}
 */
export class NewGameScreen {
  #form;
  #way;
  /** A challenge that comes from a player's page has yet to choose its game. */
  #choosesGame;

  /** @param {string[]} parts */
  constructor([game, way = '', name]) {
    this.#way = Object.hasOwn(WAYS, way) ? WAYS[way] : WAYS.computer;
    this.#choosesGame = name !== undefined;
    // The level on offer may have risen since the form was left.
    const values = Object.assign(lastChosen.get(game) ?? {}, { game, name, level: undefined });
    lastChosen.set(game, values);
    this.#form = new Form(values);
  }

  title() {
    return gameOrFirst(this.#form.values.game).title;
  }

  draw() {
    const [form, way] = [this.#form, this.#way];
    const game = gameOrFirst(form.values.game);
    const own = [...(this.#choosesGame ? [gameField()] : []), ...way.fields(game, form.values)];
    const settings = settingsOf(game, way.request).filter(
      ({ name }) => !way.without?.includes(name),
    );
    const begin = () =>
      way.begin({
        game,
        options: form.valuesOf(game.options),
        settings: form.valuesOf(settings),
        own: form.valuesOf(own),
      });
    const links = Object.entries(WAYS).map(([id, other]) => ({
      ...other,
      address: href('new', game.game, id),
      current: other === way,
    }));
    return setupPage(
      game,
      game.title,
      h(
        'div.panel',
        {},
        tabs('Whom to play', links),
        form.draw(way.verb, begin, gameFields(form, game, own, settings)),
      ),
    );
  }
}

/**
 * A room's terms as a form's values, without the options that follow from others.
 * @param {Room} room
 */
function valuesOf({ game, options, settings, setup }) {
  const given = gameOf(game).options.filter(({ name, follows, default: usual }) => {
    const source = usual === undefined ? gameOf(game).options[0].name : follows;
    return !source || options[source] !== options[name];
  });
  return {
    game,
    setup,
    ...settings,
    ...Object.fromEntries(given.map(({ name }) => [name, options[name]])),
  };
}

/**
 * At `#/change/ROOM`.
 * @implements {Screen}
 */
export class ChangeScreen {
  #id;
  /** @type {Form | undefined} */
  #form;

  /** @param {string[]} parts */
  constructor([id = '']) {
    this.#id = id;
  }

  title() {
    return 'Settings';
  }

  async load() {
    // Replies come in order, so by this one every room of the player's has been described.
    await request('ping');
    if (!visits.get(this.#id)?.may('configure')) goInstead('room', this.#id);
  }

  draw() {
    const room = visits.get(this.#id)?.room;
    if (!room) return loading();
    const form = (this.#form ??= new Form(valuesOf(room)));
    const game = gameOf(form.values.game);
    const settings = settingsOf(game, 'configure');
    const save = async () => {
      // A setting that is not named is kept, so one that was emptied must be cleared.
      const cleared = { clock: {}, rounds: 0, setup: room.setup && '' };
      const options = form.valuesOf(game.options);
      await request('configure', {
        room: room.room,
        game: game.game,
        options,
        ...cleared,
        ...form.valuesOf(settings),
      });
      go('room', room.room);
    };
    return setupPage(
      game,
      'Settings of the room',
      h(
        'div.panel',
        {},
        form.draw('Save', save, gameFields(form, game, [gameField()], settings)),
        linkButton('Cancel', href('room', room.room), { look: 'plain' }),
      ),
    );
  }
}
