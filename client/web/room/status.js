// Says in a sentence how a room stands.

import { count, joined, listOf } from '../base/words.js';
import { describeResult } from '../session/catalog.js';
/** @import {Result} from '../session/protocol.js' */
/** @import {Visit} from '../session/rooms.js' */

/**
 * By the reason in `left`.
 * @type {Record<string, string | undefined>}
 */
const DEPARTURES = {
  left: 'You have left the room.',
  idle: 'You lost your seat by being away too long.',
  kicked: 'The host has removed you from the room.',
  declined: 'The challenge was declined.',
  expired: 'The challenge was not answered in time.',
  withdrawn: 'The challenge was withdrawn, as another round began for you.',
};

/** @param {string} reason */
export function describeDeparture(reason) {
  return DEPARTURES[reason] ?? 'The room has closed.';
}

/** @param {Visit} visit @param {Result} result */
export function describeOutcome(visit, result) {
  const mine = visit.room.settings.team_size > 1 ? 'Your team' : 'You';
  return describeResult(result, (team) =>
    !visit.isShared && visit.myTeams.includes(team) ? mine : visit.nameOf(team),
  );
}

/** @param {Visit} visit */
function describeWait({ room, isHost, freeCount }) {
  if (room.invited) return `Waiting for ${room.invited} to answer the challenge.`;
  if (freeCount > 0) return `Waiting for ${count(freeCount, 'more player')}.`;
  if (!room.host) return 'Waiting for the round to begin.';
  return isHost ? 'Everyone is here. Start when you like.' : `Waiting for ${room.host} to start.`;
}

/** @param {Visit} visit */
export function describeStatus(visit) {
  const { state } = visit;
  if (state?.result) return describeOutcome(visit, state.result);
  if (visit.left) return describeDeparture(visit.left);
  if (!state?.turn) return describeWait(visit);
  if (!visit.isMyTurn) return `Waiting for ${state.turn.player}.`;
  return visit.isShared ? `${visit.moverName} to move.` : 'Your turn.';
}

/** @param {Visit} visit */
export function describeOffer(visit) {
  const { offer } = visit.room;
  const what = offer?.kind === 'draw' ? 'a draw' : 'to take back a move';
  return (
    offer && `${visit.nameOf(offer.team)} ${offer.kind === 'draw' ? 'offered' : 'asked'} ${what}.`
  );
}

/**
 * For a screen reader: what has just happened, and what is wanted now.
 * @param {Visit} visit
 */
export function describeTurn(visit) {
  const { state } = visit;
  const move =
    state?.last &&
    state.mover &&
    `${visit.nameOf(state.mover)} played ${state.last_label ?? state.last}.`;
  return joined([move, ...(state?.view.notes ?? []), describeStatus(visit)], ' ');
}

/** @param {Visit} visit */
export function describeWatchers({ room: { watchers = [], watcher_count = 0 } }) {
  const unnamed = watcher_count - watchers.length;
  return (
    watcher_count > 0 &&
    `Watching: ${listOf(unnamed > 0 ? [...watchers, count(unnamed, 'other')] : watchers)}`
  );
}
