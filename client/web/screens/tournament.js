// One tournament, kept up to date: entering it, running it, its standings and its boards.

import { h } from '../base/dom.js';
import { href } from '../base/route.js';
import { clockFace, listOf } from '../base/words.js';
import { botMenu } from '../room/seats.js';
import { countdown } from '../room/teams.js';
import { on, request, requestQuietly } from '../session/session.js';
import { attempt, problem } from '../widgets/attempt.js';
import { actionButton, heading, linkButton, loading, panel, select } from '../widgets/controls.js';
import { confirmed } from '../widgets/dialog.js';
import { Form } from '../widgets/form.js';
import { download, shareBox } from '../widgets/share.js';
import { drawBoards, drawStandings } from './standings.js';
import { describeTournament, statusBadge } from './tournaments.js';
/** @import {Tournament} from '../session/protocol.js' */
/** @import {Screen} from './screen.js' */

/** @param {string} tournament @param {'csv' | 'rounds'} format */
async function save(tournament, format) {
  let page = await request('tournament_export', { tournament, format });
  let { text } = page;
  while (page.next) {
    page = await request('tournament_export', { tournament, format, after: page.next });
    text += page.text;
  }
  const ending = format === 'csv' ? 'csv' : text.startsWith('[') ? 'pgn' : 'txt';
  download(`tournament-${tournament}.${ending}`, text);
}

/**
 * At `#/tournament/ID`.
 * @implements {Screen}
 */
export class TournamentScreen {
  #id;
  /** @type {Tournament | undefined} */
  #shown;
  #shownAt = 0;
  /**
   * The stage whose boards were asked for; otherwise the current one's are shown.
   * @type {number | undefined}
   */
  #stage;
  /** How many changes the server has told of since the last fetch began. */
  #unseen = 0;
  #form = new Form();

  /** @param {string[]} parts @param {AbortSignal} leaving */
  constructor([id = ''], leaving) {
    this.#id = id.toLowerCase();
    on('tournament', ({ tournament }) => tournament === this.#id && this.#refresh(), leaving);
    leaving.addEventListener('abort', () =>
      requestQuietly('tournament_follow', { tournament: id, on: false }),
    );
  }

  title() {
    return this.#shown?.title ?? 'Tournament';
  }

  async load() {
    await request('tournament_follow', { tournament: this.#id, on: true });
    await this.#fetch();
  }

  async #fetch() {
    const fields = { tournament: this.#id, stage: this.#stage };
    const whole = await request('tournament', fields);
    for (let page = whole; page.next; whole.standings.push(...page.standings))
      page = await request('tournament', { ...fields, after: page.next });
    this.#shown = whole;
    this.#shownAt = performance.now();
  }

  /** Many changes in a row cost two fetches, not one each. If one fails, the old standings stay. */
  async #refresh() {
    if (this.#unseen++ > 0) return;
    while (this.#unseen > 0) {
      this.#unseen = 1;
      await this.#fetch().catch(() => {});
      this.#unseen--;
    }
  }

  /** @param {Tournament} shown */
  #drawNews({ status, standings, next_ms, note, cancelled }) {
    const winners = standings.filter(({ rank }) => rank === 1).map(({ name }) => name);
    if (status === 'over' && !cancelled && winners.length > 0)
      return h('p.status.ended', {}, `${listOf(winners)} won the tournament. `, note);
    if (status === 'playing' && next_ms)
      return h(
        'p.status',
        {},
        `The next round begins in ${clockFace(countdown(next_ms, this.#shownAt))}.`,
      );
    return note && h('p.status', {}, note);
  }

  /** @param {Tournament} shown */
  #drawEntry({ tournament, settings }) {
    const form = this.#form;
    const team =
      settings.team_size > 1 &&
      form.field({
        name: 'team',
        label: 'Your team',
        props: { required: true, placeholder: 'The name of your team' },
      });
    return h(
      'div.one-line',
      {},
      form.draw('Enter', () => request('tournament_join', { tournament, ...form.values }), team),
    );
  }

  /** @param {Tournament} shown */
  #drawActions(shown) {
    const { tournament, stage, you, withdrawn } = shown;
    const may = (/** @type {string} */ verb) => shown.may.includes(`tournament_${verb}`);
    const ask = (/** @type {string} */ verb) => request(`tournament_${verb}`, { tournament });
    const withdraw = async () =>
      (stage === 0 ||
        (await confirmed('Withdraw?', 'You will play no more in this tournament.', 'Withdraw'))) &&
      ask('leave');
    const cancel = async () =>
      (await confirmed('Cancel the tournament?', 'It ends now, for everyone.', 'End it')) &&
      ask('cancel');
    return h(
      'div.actions',
      { tabindex: -1 },
      h(
        'div.buttons',
        {},
        may('join') && this.#drawEntry(shown),
        may('start') && actionButton(this, 'Start', () => ask('start'), { look: 'primary' }),
        may('bot') && botMenu(this, 'tournament_bot', { tournament, ...this.#form.values }),
      ),
      h(
        'div.buttons.quiet',
        {},
        may('leave') &&
          you &&
          !withdrawn &&
          actionButton(this, 'Withdraw', withdraw, { icon: 'exit' }),
        may('cancel') && actionButton(this, 'Cancel it', cancel, { icon: 'close' }),
        stage > 0 && [
          actionButton(this, 'Standings as CSV', () => save(tournament, 'csv'), {
            icon: 'download',
          }),
          actionButton(this, 'All rounds', () => save(tournament, 'rounds'), { icon: 'download' }),
          linkButton('Past rounds', href('rounds', 'tournament', tournament), { icon: 'clock' }),
        ],
      ),
      problem(this),
    );
  }

  /** @param {Tournament} shown */
  #drawBoards(shown) {
    const stage = this.#stage ?? shown.stage;
    /** @type {[string, string][]} */
    const stages = Array.from({ length: shown.stage }, (_, index) => [
      `${index + 1}`,
      `Round ${index + 1}`,
    ]);
    const choose = (/** @type {string} */ chosen) => {
      this.#stage = Number(chosen) === shown.stage ? undefined : Number(chosen);
      return attempt('boards', () => this.#fetch());
    };
    return panel(
      'Boards',
      shown.stage > 1 && select('Round', `${stage}`, stages, choose),
      problem('boards'),
      drawBoards(shown, stage, () => this.#refresh()),
    );
  }

  draw() {
    const shown = this.#shown;
    if (!shown) return loading();
    return h(
      'div.stack',
      {},
      heading([h('bdi', {}, shown.title), ' ', statusBadge(shown)], describeTournament(shown)),
      this.#drawNews(shown),
      this.#drawActions(shown),
      h(
        'div.columns',
        {},
        panel(shown.stage > 0 ? 'Standings' : 'Entrants', drawStandings(shown)),
        h(
          'div.stack',
          {},
          shown.stage > 0 && this.#drawBoards(shown),
          shown.status !== 'over' &&
            panel('Invite others', shareBox('tournament', shown.tournament)),
        ),
      ),
    );
  }
}
