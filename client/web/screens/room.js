// A room: its seats while it waits, and then its rounds.

import { h } from '../base/dom.js';
import { goInstead, href } from '../base/route.js';
import { count, joined } from '../base/words.js';
import { drawNotes, holdsNotes } from '../board/stage.js';
import { drawTables } from '../board/table.js';
import { thumbnail } from '../board/thumbnail.js';
import { drawActions } from '../room/actions.js';
import { Journal } from '../room/journal.js';
import { PlayArea } from '../room/play-area.js';
import { drawSeats } from '../room/seats.js';
import { describeOutcome, describeStatus, describeTurn, describeWatchers } from '../room/status.js';
import { drawTeams } from '../room/teams.js';
import { describeTerms, gameOf } from '../session/catalog.js';
import { isRefusal } from '../session/connection.js';
import { visits } from '../session/rooms.js';
import { on, request, requestQuietly } from '../session/session.js';
import { ChatBox } from '../widgets/chat.js';
import { heading, loading, panel } from '../widgets/controls.js';
import { rulesButton } from '../widgets/dialog.js';
import { shareBox } from '../widgets/share.js';
import { forgetSpoken, speak, toast } from '../widgets/toasts.js';
/** @import {State} from '../session/protocol.js' */
/** @import {Visit} from '../session/rooms.js' */
/** @import {Screen} from './screen.js' */

/** @param {Visit} visit */
function drawHeading({ room, state }) {
  const game = gameOf(state?.game ?? room.game);
  const subtitle = joined([
    room.game !== game.game && `Next: ${gameOf(room.game).title}`,
    room.round > 1 && `Round ${room.round}`,
    state?.rounds_left && `${count(state.rounds_left, 'round')} to go`,
    describeTerms(room),
  ]);
  const tournament =
    room.tournament && h('a', { href: href('tournament', room.tournament) }, 'Tournament');
  const detail = tournament ? [tournament, subtitle && ` · ${subtitle}`] : subtitle;
  return heading(game.title, detail, rulesButton(game, 'bare'));
}

/** @param {Visit} visit */
function drawStatus(visit) {
  const look = visit.isMyTurn ? 'yours' : visit.state?.result && 'ended';
  return h('p.status', { class: look }, describeStatus(visit));
}

/** @implements {Screen} */
export class RoomScreen {
  fillsPhone = true;
  #id;
  /**
   * Kept after the room has closed, so that its last position stays.
   * @type {Visit | undefined}
   */
  #visit;
  #area = new PlayArea();
  #journal = new Journal();
  #chat = new ChatBox();
  #viewer = '';
  #leaving;

  /** @param {string[]} parts @param {AbortSignal} leaving */
  constructor([id = ''], leaving) {
    this.#id = id.toLowerCase();
    this.#leaving = leaving;
    this.#visit = visits.get(this.#id);
    on('room', () => (this.#visit = visits.get(this.#id) ?? this.#visit), leaving);
    on('state', (state) => state.room === this.#id && this.#announce(state), leaving);
  }

  title() {
    return this.#visit ? gameOf(this.#visit.room.game).title : 'Room';
  }

  /** @param {boolean} isInvited */
  async load(isInvited) {
    const room = this.#id;
    try {
      if (!(isInvited && (await requestQuietly('join', { room }))))
        await request('watch', { room });
    } catch (error) {
      // A link to a room that has closed leads to its last round.
      const round = isRefusal(error, 'no_such_room') && (await requestQuietly('history', { room }));
      if (!round) throw error;
      if (!this.#leaving.aborted) goInstead('round', room, round.round);
    }
  }

  /** @param {State} state */
  #announce({ result, round, rounds_left }) {
    const visit = this.#visit;
    if (!visit) return;
    if (visit.viewer !== this.#viewer) this.#handOver(visit.viewer);
    void visit.recallMoves();
    speak(describeTurn(visit));
    // In a series the next round replaces this one at once.
    if (result && rounds_left) toast(`Round ${round}: ${describeOutcome(visit, result)}`);
  }

  /**
   * What was said or typed, and where the cursor was left, would give secrets away.
   * @param {string} viewer
   */
  #handOver(viewer) {
    this.#viewer = viewer;
    this.#area = new PlayArea();
    this.#journal = new Journal();
    forgetSpoken();
  }

  draw() {
    const visit = this.#visit;
    if (!visit) return loading();
    return visit.state ? this.#drawRound(visit, visit.state) : this.#drawWaiting(visit);
  }

  /** @param {Visit} visit */
  #drawChat(visit) {
    const hasTeam = visit.isSeated && visit.room.settings.team_size > 1;
    const wanted =
      !visit.left && (!visit.state || visit.hasOtherPeople || visit.room.watcher_count);
    return wanted && panel('Chat', this.#chat.draw({ room: visit.id }, hasTeam));
  }

  /** @param {Visit} visit */
  #drawWaiting(visit) {
    const invites = !visit.left && !visit.room.invited && visit.freeCount > 0;
    return h(
      'div.columns',
      {},
      h(
        'div.stack',
        {},
        h(
          'div.banner',
          {},
          thumbnail(visit.room.game),
          h('div', {}, drawHeading(visit), drawStatus(visit)),
        ),
        drawActions(visit, undefined),
        invites && visit.isSeated && panel('Invite a friend', shareBox('room', visit.id)),
        !visit.left && panel('Seats', drawSeats(visit)),
        invites && !visit.isSeated && panel('Invite a friend', shareBox('room', visit.id)),
      ),
      this.#drawChat(visit),
    );
  }

  /** @param {Visit} visit @param {State} state */
  #drawRound(visit, state) {
    const mover = this.#area.moverFor(visit, state);
    const isOpen = !this.#area.isCovered(visit, state);
    const watchers = describeWatchers(visit);
    return h(
      'div.table-top',
      {},
      h('div.above', {}, drawHeading(visit), drawTeams(visit), drawStatus(visit)),
      this.#area.draw(visit, state),
      h(
        'div.beside',
        { tabindex: -1 },
        isOpen && !holdsNotes(state.view) && drawNotes(visit.notes),
        drawActions(visit, isOpen ? mover : undefined),
        isOpen && drawTables(state.view, mover),
        isOpen && panel('Moves', this.#journal.draw(visit, mover)),
        this.#drawChat(visit),
        watchers && h('p.muted', {}, watchers),
      ),
    );
  }
}
