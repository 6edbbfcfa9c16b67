// A game's statistics: a heat map of its board, its openings, and its highest ratings.

import { h } from '../base/dom.js';
import { go } from '../base/route.js';
import { count, percent } from '../base/words.js';
import { drawArt } from '../board/art.js';
import { placed } from '../board/grid.js';
import { gridsOf } from '../board/stage.js';
import { describeRating, gameOrFirst } from '../session/catalog.js';
import { request } from '../session/session.js';
import {
  badge,
  heading,
  loading,
  nothing,
  panel,
  personLink,
  select,
  table,
} from '../widgets/controls.js';
import { Form } from '../widgets/form.js';
import { gameChoices, recordTabs } from './archive.js';
/** @import {Leader, Stats} from '../session/protocol.js' */
/** @import {Field} from '../widgets/form.js' */
/** @import {Screen} from './screen.js' */

const MOST_OPENINGS = 12;

/** @type {Field} */
const BY = {
  name: 'by',
  label: 'Rounds between',
  type: 'choice',
  choices: ['all', 'people', 'bots'],
  labels: ['Anyone', 'People', 'Bots'],
};

/** @param {Stats} stats @param {'taken' | 'by_winner'} measure */
function heatMap({ view, cells = [], rounds }, measure) {
  const [grid] = gridsOf(view);
  const hottest = Math.max(1, ...cells.map((cell) => cell[measure]));
  const over = cells.map(({ cell, [measure]: times }) =>
    h(
      'g.heat',
      { transform: placed(grid.cells[cell]), class: times > 0.7 * hottest && 'hot' },
      h('rect', { x: 4, y: 4, width: 92, height: 92, rx: 10, 'fill-opacity': times / hottest }),
      h('text', { x: 50, y: 50 }, percent(times, rounds)),
    ),
  );
  const hot = [...cells].sort((a, b) => b[measure] - a[measure]).slice(0, 5);
  const summary = hot.map(
    (cell) => `${grid.cells[cell.cell].place} ${percent(cell[measure], rounds)}`,
  );
  return h(
    'div.heat-map',
    { role: 'img', 'aria-label': `The hottest cells: ${summary.join(', ')}` },
    drawArt({ ...grid, skin: 'ruled' }, { over }),
  );
}

/** @param {Stats} stats */
function openings({ openings, popular, best }) {
  const rows = openings
    .filter(({ move }, index) => index < MOST_OPENINGS || move === best)
    .map(({ move, move_label, played, won, drawn, lost }) => [
      [
        move_label ?? move,
        ' ',
        move === popular && badge('popular'),
        move === best && badge('best', 'good'),
      ],
      played,
      ...[won, drawn, lost].map((rounds) => percent(rounds, played)),
    ]);
  return table('Openings', ['Move', 'Played', 'Won', 'Drawn', 'Lost'], rows);
}

/** @param {Leader[]} leaders */
function leaderTable(leaders) {
  if (leaders.length === 0) return nothing('Nobody has a rating yet.');
  return table(
    'Ratings',
    ['Rank', 'Player', 'Rating', 'Rounds'],
    leaders.map((leader, index) => [
      index + 1,
      personLink(leader.name),
      describeRating(leader),
      leader.rounds,
    ]),
  );
}

/**
 * At `#/stats/GAME`.
 * @implements {Screen}
 */
export class StatsScreen {
  #game;
  #form = new Form({ by: 'all' });
  /** @type {Stats | undefined} */
  #stats;
  /** @type {Leader[]} */
  #leaders = [];
  /** @type {'taken' | 'by_winner'} */
  #measure = 'taken';

  /** @param {string[]} parts */
  constructor([game]) {
    this.#game = gameOrFirst(game);
  }

  title() {
    return `Statistics of ${this.#game.title}`;
  }

  async load() {
    const { game, options } = this.#game;
    this.#leaders = (await request('leaders', { game })).leaders;
    this.#stats = await request('stats', {
      game,
      options: this.#form.valuesOf(options),
      by: this.#form.values.by,
    });
  }

  /** @param {Stats} stats */
  #drawHeat(stats) {
    const choose = (/** @type {string} */ measure) =>
      (this.#measure = measure === 'taken' ? measure : 'by_winner');
    return (
      Boolean(stats.cells?.length) &&
      panel(
        'Heat map',
        select(
          'What the heat map shows',
          this.#measure,
          [
            ['taken', 'How often each cell is taken'],
            ['by_winner', 'How often the winner takes it'],
          ],
          choose,
        ),
        heatMap(stats, this.#measure),
      )
    );
  }

  draw() {
    const [form, stats, game] = [this.#form, this.#stats, this.#game];
    if (!stats) return loading();
    return h(
      'div.medium.stack',
      {},
      recordTabs('stats'),
      heading(
        game.title,
        `${count(stats.rounds, 'round')} counted.`,
        select('Game', game.game, gameChoices(), (id) => go('stats', id)),
      ),
      h(
        'div.halves',
        {},
        this.#drawHeat(stats),
        h(
          'div.stack',
          {},
          panel(
            'Openings',
            stats.openings.length > 0
              ? openings(stats)
              : nothing('No such round has been played yet.'),
          ),
          panel('Highest ratings', leaderTable(this.#leaders)),
        ),
      ),
      panel(
        'What to count',
        form.draw('Count', () => this.load(), form.fields([BY, ...game.options])),
      ),
    );
  }
}
