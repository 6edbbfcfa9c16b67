// Each team's players, score and clock, and whose turn it is.

import { h } from '../base/dom.js';
import { redraw } from '../base/redraw.js';
import { caption, clockFace, joined, ordinal } from '../base/words.js';
import { tint } from '../board/grid.js';
import { colorOf, describeRating } from '../session/catalog.js';
import { badge, personLink } from '../widgets/controls.js';
import { dot } from '../widgets/rounds.js';
/** @import {Team} from '../session/protocol.js' */
/** @import {Visit} from '../session/rooms.js' */

const LOW_TIME_MS = 10000;

/**
 * What is left now of a time that was running at `since`; it redraws as the seconds pass.
 * @param {number} ms
 * @param {number} since
 */
export function countdown(ms, since) {
  const left = Math.max(0, ms - (performance.now() - since));
  if (left > 0) redraw(left % 1000 || 1000);
  return left;
}

/** @param {Visit} visit @param {number} team @param {boolean} running */
function clock({ state, stateAt }, team, running) {
  const given = state?.clocks_ms?.[team - 1];
  if (given === undefined) return undefined;
  const left = running ? countdown(given, stateAt) : given;
  return h(
    'span.clock',
    { role: 'timer', class: running && left < LOW_TIME_MS && 'low' },
    clockFace(left),
  );
}

/** @param {Visit} visit @param {string} name @param {number} team */
function member({ room, roomAt, state, isPlaying }, name, team) {
  const away = room.away?.find((absent) => absent.name === name);
  const rating = describeRating({
    rating: room.ratings?.[name],
    provisional: room.provisional?.includes(name),
  });
  const order = (isPlaying && state?.order?.[team - 1]) || [];
  const moves = state?.turn?.team === team && state.turn.player === name;
  const next = order[state?.turn?.team === team ? 1 : 0];
  return h(
    'li',
    { key: name },
    room.local?.includes(name) ? name : personLink(name),
    rating && h('span.muted', {}, rating),
    order.length > 1 && moves && badge('to move', 'good'),
    order.length > 1 && !moves && name === next && badge('next'),
    away &&
      badge(
        joined(['away', away.left_ms && clockFace(countdown(away.left_ms, roomAt))], ' '),
        'bad',
      ),
    !isPlaying && room.again?.includes(name) && badge('ready', 'good'),
  );
}

/** @param {Visit} visit @param {Team} team */
function drawTeam(visit, { team, players, score }) {
  const { room, state } = visit;
  const side = visit.sideOf(team);
  const color = colorOf(state?.game ?? room.game, side);
  const moving = visit.isPlaying && state?.turn?.team === team;
  const place = state?.result?.places?.[team - 1];
  const isOut = state?.out?.includes(team);
  const hasScore = room.round > 1 || room.status === 'over';
  return h(
    'li.team',
    { class: [tint(color), moving && 'moving', isOut && 'out'] },
    dot(color),
    h(
      'div.team-text',
      {},
      h(
        'ul.members',
        {},
        players.map((name) => member(visit, name, team)),
        players.length === 0 && h('li.muted', {}, 'Nobody'),
      ),
      h(
        'span.muted',
        {},
        joined([
          caption(side),
          isOut && 'out',
          place && ordinal(place),
          hasScore && `${score} won`,
        ]),
      ),
    ),
    clock(visit, team, moving),
  );
}

/** @param {Visit} visit */
export function drawTeams(visit) {
  return h(
    'ul.teams',
    { 'aria-label': 'Teams' },
    visit.room.teams.map((team) => drawTeam(visit, team)),
  );
}
