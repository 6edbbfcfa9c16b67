// Tells the player of events, on whichever screen they are.

import { go, href, isAt } from '../base/route.js';
import { listOf } from '../base/words.js';
import { describeDeparture } from '../room/status.js';
import { describeRating, describeResult, gameOf } from '../session/catalog.js';
import { countWin, WINS_FOR_NEXT_STRENGTH } from '../session/opponents.js';
import { visits } from '../session/rooms.js';
import { on, session } from '../session/session.js';
import { chime } from '../widgets/preferences.js';
import { toast } from '../widgets/toasts.js';
/** @import {Chat, Events, State} from '../session/protocol.js' */

/** The rooms in which it is known to be this player's turn. */
const awaiting = new Set();
/** The rooms last seen in play. A result is sent again after a reload, and must count once. */
const running = new Set();

/** @param {string} kind */
const offerName = (kind) =>
  kind === 'draw' ? 'The offer of a draw' : 'The request for a takeback';

/** @param {State} state */
function tellTurn({ room, game, legal }) {
  const isNew = legal && !awaiting.has(room);
  if (legal) awaiting.add(room);
  else awaiting.delete(room);
  if (!isNew) return;
  chime();
  // Elsewhere the navigation bar says so, but a phone hides that in a room.
  if (isAt('room') && !isAt('room', room))
    toast(`Your turn in ${gameOf(game).title}.`, { address: href('room', room) });
}

/** @param {Chat} chat */
function tellChat({ from, text, room, to, missed }) {
  const place = room ? ['room', room] : ['player', from];
  if (from === session.name || (!room && !to)) return;
  // On a phone, a room's chat lies below the board, out of sight.
  const isInSight = isAt(...place) && (!room || matchMedia('(min-width: 900px)').matches);
  if (!isInSight)
    toast(`${from}: ${text}`, {
      address: isAt(...place) ? undefined : href(...place),
      stays: Boolean(missed && to),
    });
}

/**
 * Goes to the new room, unless that would pull the player out of a round.
 * @param {Events['paired']} paired
 */
function tellPaired({ room }) {
  const isBusy = [...visits.values()].some(
    (visit) => isAt('room', visit.id) && visit.isPlaying && visit.isSeated && visit.hasOtherPeople,
  );
  if (isBusy) toast('Your next game has begun.', { address: href('room', room), stays: true });
  else go('room', room);
}

/** @param {Events['ended']} ended */
function tellEnded({ room, round, game, players, result }) {
  const outcome = describeResult(result, (team) => listOf(players[team - 1]));
  toast(`${gameOf(game).title}: ${outcome}`, { address: href('round', room, round), stays: true });
}

/**
 * A round may begin, with its clock, while the player waits on another screen.
 * @param {State} state
 */
function tellStart({ room, game, move_count, status }) {
  const visit = visits.get(room);
  const isNew = move_count === 0 && status === 'playing' && visit?.isSeated && visit.hasOtherPeople;
  if (isNew && !isAt('room', room))
    toast(`Your round of ${gameOf(game).title} has begun.`, { address: href('room', room) });
}

/** @param {State} state */
function tellNextStrength({ room, game, result }) {
  if (!result) running.add(room);
  const visit = visits.get(room);
  const next = result && running.delete(room) && visit && countWin(visit);
  if (!next) return;
  const text = `That is ${WINS_FOR_NEXT_STRENGTH} wins at level ${next - 1}. Try level ${next}?`;
  toast(text, { address: href('new', game), stays: true });
}

/** @param {Events['left']} left */
function tellLeft({ room, reason }) {
  if (!isAt('room', room) && reason !== 'left' && reason !== 'closed')
    toast(describeDeparture(reason));
}

/** @param {Events['declined']} declined */
function tellDeclined({ player, kind }) {
  if (player !== session.name)
    toast(`${player} does not want ${kind === 'draw' ? 'a draw' : 'a takeback'}.`);
}

/** @param {Events['rating']} rated */
function tellRating(rated) {
  const change = rated.change.toLocaleString('en', { signDisplay: 'always' });
  toast(`Your rating in ${gameOf(rated.game).title} is now ${describeRating(rated)} (${change}).`);
}

/** @param {Events['tournament']} entry */
function tellTournament({ tournament, title, status, you, cancelled }) {
  if (you && status === 'over' && !isAt('tournament', tournament))
    toast(`${title} is ${cancelled ? 'cancelled' : 'over'}.`, {
      address: href('tournament', tournament),
    });
}

export function startNews() {
  on('tournament', tellTournament);
  on('state', tellTurn);
  on('state', tellStart);
  on('state', tellNextStrength);
  on('left', tellLeft);
  on('chat', tellChat);
  on('paired', tellPaired);
  on('ended', tellEnded);
  on('rating', tellRating);
  on('challenge', chime);
  on('notice', ({ from, text }) => toast(`${from} announces: ${text}`, { stays: true }));
  on('hint', ({ player }) => player !== session.name && toast(`${player} took a hint.`));
  on('declined', tellDeclined);
  on('lapsed', ({ kind }) => toast(`${offerName(kind)} has lapsed.`));
  on('seek_ended', ({ game }) =>
    toast(`You are no longer looking for a game of ${gameOf(game).title}.`),
  );
}
