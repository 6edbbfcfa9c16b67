// The list of tournaments, and the form that organises one.

import { h } from '../base/dom.js';
import { go, href } from '../base/route.js';
import { caption, count, dateOf, joined } from '../base/words.js';
import { describeGame, gameOrFirst } from '../session/catalog.js';
import { Paged } from '../session/paged.js';
import { request, session } from '../session/session.js';
import { badge, entry, heading, linkButton, pagedList } from '../widgets/controls.js';
import { Form } from '../widgets/form.js';
import { gameField, gameFields, setupPage } from './setup.js';
/** @import {TournamentEntry} from '../session/protocol.js' */
/** @import {Screen} from './screen.js' */

const LIST_EVERY_MS = 15000;

/** What makes a tournament what it is, and so is never folded away. */
const ESSENTIAL = ['title', 'format', 'rounds'];

/** @param {TournamentEntry} tournament */
export function statusBadge({ status, stage, stages, cancelled }) {
  if (status === 'waiting') return badge('Open to enter', 'good');
  if (status === 'playing') return badge(joined([`Round ${stage}`, stages], ' of '), 'live');
  return badge(cancelled ? 'Cancelled' : 'Finished');
}

/** @param {TournamentEntry} tournament */
export function describeTournament(tournament) {
  const { format, entrants, organiser, starts, status, settings } = tournament;
  return joined([
    // Its `rounds` are stages, and no series.
    describeGame({ ...tournament, settings: { ...settings, rounds: undefined } }),
    caption(format),
    settings.games > 1 && `${settings.games} games a pairing`,
    count(entrants, 'entrant'),
    `by ${organiser}`,
    status === 'waiting' && starts && `starts ${dateOf(starts)}`,
  ]);
}

/** @implements {Screen} */
export class TournamentsScreen {
  /** @type {Paged<TournamentEntry>} */
  #list = new Paged('tournaments', 'tournaments');

  /** @param {string[]} parts @param {AbortSignal} leaving */
  constructor(parts, leaving) {
    const timer = setInterval(() => this.#list.refresh(), LIST_EVERY_MS);
    leaving.addEventListener('abort', () => clearInterval(timer));
  }

  title() {
    return 'Tournaments';
  }

  load() {
    return this.#list.load();
  }

  draw() {
    const line = (/** @type {TournamentEntry} */ listed) =>
      entry(
        listed.tournament,
        [h('bdi', {}, listed.title), ' ', statusBadge(listed)],
        describeTournament(listed),
        linkButton('Open', href('tournament', listed.tournament), { look: 'small' }),
      );
    return h(
      'div.medium.stack',
      {},
      heading(
        'Tournaments',
        'Enter one, or run your own for a club or a class.',
        linkButton('Organise', href('organise'), { icon: 'plus', look: 'primary' }),
      ),
      h('div.panel', {}, pagedList(this.#list, 'There is no tournament yet.', line)),
    );
  }
}

/** @implements {Screen} */
export class OrganiseScreen {
  #form = new Form();

  title() {
    return 'A new tournament';
  }

  draw() {
    const form = this.#form;
    const game = gameOrFirst(form.values.game);
    const format = form.values.format ?? 'round-robin';
    // Only a Swiss is told how many rounds it has.
    const settings = session.catalog.tournament_settings.filter(
      ({ name }) => name !== 'rounds' || format === 'swiss',
    );
    const essential = ESSENTIAL.flatMap((wanted) => settings.filter(({ name }) => name === wanted));
    const rest = settings.filter((setting) => !essential.includes(setting));
    const create = async () => {
      const fields = {
        game: game.game,
        options: form.valuesOf(game.options),
        format,
        ...form.valuesOf(settings),
      };
      go('tournament', (await request('tournament_create', fields)).tournament);
    };
    return setupPage(
      game,
      this.title(),
      h(
        'div.panel',
        {},
        form.draw(
          'Create the tournament',
          create,
          gameFields(form, game, [gameField(), ...essential], rest),
        ),
      ),
    );
  }
}
