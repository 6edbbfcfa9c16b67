// The buttons of a room, offered as the server's `may` says.

import { h } from '../base/dom.js';
import { go, href } from '../base/route.js';
import { request, session } from '../session/session.js';
import { problem } from '../widgets/attempt.js';
import { actionButton, button, linkButton } from '../widgets/controls.js';
import { confirmed, openDialog } from '../widgets/dialog.js';
import { shareBox } from '../widgets/share.js';
import { drawSeats } from './seats.js';
import { describeDeparture, describeOffer } from './status.js';
/** @import {Visit} from '../session/rooms.js' */
/** @import {Style} from '../widgets/controls.js' */
/** @import {Mover} from './mover.js' */

const PLACE = 'room actions';

/** @param {Visit} visit */
async function resign({ id, room }) {
  const loser = room.settings.team_size > 1 ? 'Your whole team' : 'You';
  if (await confirmed('Resign?', `${loser} will lose this round.`, 'Resign'))
    await request('resign', { room: id });
}

/** @param {Visit} visit */
async function leave(visit) {
  const { tournament } = visit.room;
  const forfeits = visit.isSeated && (visit.isPlaying || tournament);
  const loss = `A team with nobody left in it loses ${tournament ? 'the rest of this pairing' : 'the round'}.`;
  if (forfeits && !(await confirmed('Give up your seat?', loss, 'Leave'))) return;
  await request('leave', { room: visit.id });
  if (tournament) go('tournament', tournament);
  else go();
}

/**
 * A button for a request that needs only the room, if it may be made.
 * @param {Visit} visit
 * @param {string} type
 * @param {string} label
 * @param {Style} [style]
 */
function offered(visit, type, label, style) {
  // An offer is about the position that was seen.
  const seq = ['draw', 'takeback', 'again'].includes(type) ? visit.state?.seq : undefined;
  return (
    visit.may(type) &&
    actionButton(PLACE, label, () => request(type, { room: visit.id, seq }), style)
  );
}

/** @param {Visit} visit */
export function drawOffer(visit) {
  const { offer } = visit.room;
  if (!offer || !visit.isPlaying) return undefined;
  const agreed = visit.myTeams.every((team) => offer.agreed.includes(team));
  return h(
    'div.offer',
    { role: 'alert', class: !agreed && 'asks' },
    h('p', {}, describeOffer(visit)),
    !agreed && offered(visit, offer.kind, 'Accept', { look: 'primary' }),
    offered(visit, 'decline', agreed ? 'Withdraw' : 'Decline'),
  );
}

/**
 * What comes next: a seat, a round, or the way out.
 * @param {Visit} visit
 */
export function drawNextSteps(visit) {
  const { id, room, state, isPlaying } = visit;
  const look = 'primary';
  const hasEveryTeam = room.teams.every(({ players }) => players.length > 0);
  const mayVote = hasEveryTeam && visit.may('again') && !room.again?.includes(session.name);
  const canJoin = !visit.left && !visit.isSeated && visit.freeCount > 0 && !room.tournament;
  // In a rated room, a later round needs everyone's vote.
  const canStart = hasEveryTeam && !mayVote && !(state && room.settings.rated);
  return [
    canJoin && actionButton(PLACE, 'Take a seat', () => request('join', { room: id }), { look }),
    mayVote && offered(visit, 'again', 'Play again', { look }),
    canStart && offered(visit, 'start', state ? 'Start now' : 'Start', { look }),
    !isPlaying &&
      room.tournament &&
      linkButton('Back to the tournament', href('tournament', room.tournament), { look }),
    visit.left && !room.tournament && linkButton('Find another game', href(), { look }),
    state?.result &&
      !state.result.aborted &&
      linkButton('Replay', href('round', id, state.round), { icon: 'clock' }),
  ];
}

/** @param {Visit} visit @param {Mover | undefined} mover */
export function drawActions(visit, mover) {
  const { id, room, state } = visit;
  const seats = () => [drawSeats(visit), shareBox('room', id)];
  const mayOffer = !room.offer;
  return h(
    'div.actions',
    {},
    drawOffer(visit),
    state?.result && visit.left && h('p.muted', {}, describeDeparture(visit.left)),
    h('div.buttons', {}, drawNextSteps(visit)),
    h(
      'div.buttons.quiet',
      {},
      mover &&
        visit.may('hint') &&
        actionButton(PLACE, 'Hint', () => mover.askHint(), { icon: 'bulb' }),
      mayOffer &&
        Boolean(state?.move_count) &&
        offered(visit, 'takeback', 'Take back', { icon: 'undo' }),
      mayOffer && offered(visit, 'draw', 'Offer a draw', { icon: 'equal' }),
      state?.abortable && offered(visit, 'abort', 'Abort', { icon: 'close' }),
      visit.may('resign') && actionButton(PLACE, 'Resign', () => resign(visit), { icon: 'flag' }),
      Boolean(state?.rounds_left) && offered(visit, 'stop', 'End the series'),
      visit.may('configure') && linkButton('Settings', href('change', id)),
      state && !visit.left && button('Seats', () => openDialog('Seats', seats), { icon: 'people' }),
      !visit.left && actionButton(PLACE, 'Leave', () => leave(visit), { icon: 'exit' }),
    ),
    problem(PLACE),
  );
}
