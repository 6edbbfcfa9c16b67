// A tournament's cross-table and its boards.

import { h } from '../base/dom.js';
import { href } from '../base/route.js';
import { joined, listOf, points } from '../base/words.js';
import { request } from '../session/session.js';
import { problem } from '../widgets/attempt.js';
import {
  actionButton,
  badge,
  button,
  entry,
  linkButton,
  nothing,
  table,
} from '../widgets/controls.js';
import { closeDialog, confirmed, openDialog } from '../widgets/dialog.js';
/** @import {Child} from '../base/dom.js' */
/** @import {Pairing, StageResult, Standing, Tournament} from '../session/protocol.js' */

/** @typedef {[head: Child, cellOf: (standing: Standing) => Child]} Column */

/** @param {StageResult} result @param {number} most The half points of a whole pairing */
function drawResult({ kind, opponent, half_points, room }, most) {
  const text = { playing: '…', absent: '–' }[kind] ?? points(half_points);
  const title = joined(
    [kind === 'played' ? points(half_points) : kind, opponent && `against ${opponent}`],
    ' ',
  );
  const look =
    kind !== 'playing' && opponent && ['bad', '', 'good'][Math.sign(2 * half_points - most) + 1];
  const props = { class: look, title, 'aria-label': title };
  if (room) return h('a.badge', { ...props, href: href('room', room) }, text);
  return h('span.badge', { ...props, role: 'img' }, kind === 'bye' ? 'bye' : text);
}

/** @param {Tournament} tournament @param {Standing} standing */
function drawEntrant({ you }, { name, members, withdrawn }) {
  return h(
    'span.entrant',
    {},
    h('bdi', {}, name),
    members && h('span.muted', {}, listOf(members)),
    name === you && badge('You', 'live'),
    withdrawn && badge('Withdrawn'),
  );
}

/** Only the organiser may cancel, and so that says who may remove entrants. */
function mayRemove(/** @type {Tournament} */ { may }) {
  return may.includes('tournament_cancel');
}

/** @param {Tournament} tournament @param {Standing} standing */
function removeButton({ tournament }, { name, withdrawn }) {
  const remove = async () => {
    if (await confirmed(`Remove ${name}?`, 'They will play no more in this tournament.', 'Remove'))
      await request('tournament_leave', { tournament, name });
  };
  return (
    !withdrawn &&
    actionButton('standings', `Remove ${name}`, remove, { icon: 'close', look: 'bare small' })
  );
}

/** @param {Tournament} tournament */
function drawEntrants(tournament) {
  const line = (/** @type {Standing} */ standing) =>
    h(
      'li.entry',
      {},
      drawEntrant(tournament, standing),
      mayRemove(tournament) && removeButton(tournament, standing),
    );
  return h('ul.entries', {}, tournament.standings.map(line));
}

/** @param {Tournament} tournament */
function drawCrossTable(tournament) {
  const { standings, stage, settings, format } = tournament;
  /** @type {Column[]} */
  const columns = [
    ['#', ({ rank }) => rank],
    ['Name', (standing) => drawEntrant(tournament, standing)],
    ['Points', ({ half_points }) => h('strong', {}, points(half_points))],
  ];
  for (let index = 0; index < stage; index++)
    columns.push([
      `R${index + 1}`,
      ({ results }) => drawResult(results[index], 2 * settings.games),
    ]);
  if (format === 'swiss') columns.push(['Buchholz', ({ buchholz }) => buchholz / 2]);
  columns.push([
    h('abbr', { title: 'Sonneborn-Berger' }, 'SB'),
    (standing) => standing.sonneborn_berger / 4,
  ]);
  if (mayRemove(tournament))
    columns.push(['Remove', (standing) => removeButton(tournament, standing)]);
  const rows = standings.map((standing) => columns.map(([, cellOf]) => cellOf(standing)));
  return table(
    'Cross-table',
    columns.map(([head]) => head),
    rows,
  );
}

/** @param {Tournament} tournament */
export function drawStandings(tournament) {
  if (tournament.standings.length === 0) return nothing('Nobody has entered yet.');
  return [
    problem('standings'),
    tournament.stage > 0 ? drawCrossTable(tournament) : drawEntrants(tournament),
  ];
}

/**
 * Lets the organiser rule on a board.
 * @param {Tournament} tournament
 * @param {number} stage
 * @param {Pairing} pairing
 */
function askResult({ tournament, settings }, stage, { board, names }) {
  const most = 2 * settings.games;
  const splits = [...Array.from({ length: most + 1 }, (_, lost) => [most - lost, lost]), [0, 0]];
  const rule = async (/** @type {number[]} */ half_points) => {
    await request('tournament_result', { tournament, stage, board, half_points });
    closeDialog(true);
  };
  return openDialog(names.join(' v '), () => [
    h(
      'div.buttons',
      {},
      splits.map((split) =>
        actionButton('result', split.map(points).join(' – '), () => rule(split)),
      ),
    ),
    problem('result'),
  ]);
}

/**
 * @param {Tournament} tournament
 * @param {number} stage
 * @param {() => unknown} onRuled A finished tournament sends no event for a ruling
 */
export function drawBoards(tournament, stage, onRuled) {
  const line = (/** @type {Pairing} */ pairing) => {
    const { board, room, names, half_points, over } = pairing;
    const isMine = !over && names.includes(tournament.you ?? '');
    const verb = over ? 'Replay' : isMine ? 'Play' : 'Watch';
    return entry(
      `board ${board}`,
      names.join(' v '),
      joined([`Board ${board}`, over ? half_points.map(points).join(' – ') : 'playing']),
      room && linkButton(verb, href('room', room), { look: isMine ? 'small primary' : 'small' }),
      tournament.may.includes('tournament_result') &&
        button('Result', async () => (await askResult(tournament, stage, pairing)) && onRuled(), {
          look: 'small',
        }),
    );
  };
  return h(
    'ul.entries',
    {},
    tournament.boards.map(line),
    tournament.bye && entry('bye', tournament.bye, 'Has the bye'),
  );
}
