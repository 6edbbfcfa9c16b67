// The rooms that this player is in, each kept as the server last described it.

import { caption, listOf } from '../base/words.js';
import { gameOf } from './catalog.js';
import { on, requestQuietly, session } from './session.js';
/** @import {History, Room, State} from './protocol.js' */

const MOST_NOTES = 5;

/** @typedef {{team: number, label: string}} Move */

/** @param {History} history @returns {Move[]} */
export function movesOf({ moves, labels, movers }) {
  return moves.map((move, index) => ({ team: movers[index], label: labels?.[index] || move }));
}

export class Visit {
  /** @type {State | undefined} */
  state;
  /** When `room` and `state` came, from which the times in them run. */
  roomAt = performance.now();
  stateAt = 0;
  /**
   * The round's moves, if they are known.
   * @type {Move[] | undefined}
   */
  moves;
  /**
   * What has happened since this player's last move.
   * @type {string[]}
   */
  notes = [];
  /** In a game with secrets, whose are being sent. What was kept is stale once it changes. */
  viewer = '';
  /** Why the player is no longer in the room. */
  left = '';
  #isRecalling = false;

  /** @param {Room} room */
  constructor(room) {
    this.id = room.room;
    this.room = room;
  }

  /**
   * Whether that seat is played from this screen.
   * @param {string} name
   */
  isMine = (name) =>
    name === session.name || (this.isHost && Boolean(this.room.local?.includes(name)));

  /** Several, where people share this screen. */
  get myTeams() {
    const mine = this.room.teams.filter(({ players }) => players.some(this.isMine));
    return mine.map(({ team }) => team);
  }

  get isSeated() {
    return this.myTeams.length > 0;
  }

  get isShared() {
    return this.room.teams.flatMap(({ players }) => players).filter(this.isMine).length > 1;
  }

  get isHost() {
    return this.room.host === session.name;
  }

  get isPlaying() {
    return !this.left && this.state?.status === 'playing';
  }

  get isMyTurn() {
    return this.isPlaying && this.state?.legal !== undefined;
  }

  get hasOtherPeople() {
    const names = this.room.teams.flatMap(({ players }) => players);
    return names.some((name) => !this.isMine(name) && !this.room.bots?.includes(name));
  }

  /** @param {number} team */
  freePlaces(team) {
    return this.room.settings.team_size - this.room.teams[team - 1].players.length;
  }

  get freeCount() {
    return this.room.teams.reduce((sum, { team }) => sum + this.freePlaces(team), 0);
  }

  /**
   * Whether the server says that a request is worth offering now.
   * @param {string} request
   */
  may(request) {
    const roles = { anyone: true, player: this.isSeated, mover: this.isMyTurn, host: this.isHost };
    const allows = Object.entries(roles).some(
      ([role, isMine]) => isMine && this.room.may[role]?.includes(request),
    );
    return allows && !this.left;
  }

  /** @param {number} team */
  sideOf(team) {
    return this.state?.sides[team - 1] ?? this.room.teams[team - 1]?.side ?? '';
  }

  /**
   * For a sentence: a team's players, or its side where that says more.
   * @param {number} team
   */
  nameOf(team) {
    const players = this.room.teams[team - 1]?.players ?? [];
    const isNameless =
      players.length === 0 ||
      (this.myTeams.length > 1 && players.includes(session.name) && !this.room.local);
    return isNameless ? caption(this.sideOf(team)) : listOf(players);
  }

  /** At a shared screen, whom to call to it. */
  get moverName() {
    const { team = 0, player = '' } = this.state?.turn ?? {};
    return this.room.local ? player : this.nameOf(team);
  }

  /** @param {State} state */
  advance(state) {
    const before = this.state?.round === state.round ? this.state : undefined;
    const viewer = this.#viewerOf(state);
    if (viewer !== this.viewer) this.moves = undefined;
    this.viewer = viewer;
    this.#extendMoves(state, before);
    this.#extendNotes(state, before);
    this.state = state;
    this.stateAt = performance.now();
  }

  /**
   * A screen that several teams share sees as the one to move.
   * @param {State} state
   */
  #viewerOf({ game, status, turn }) {
    if (!gameOf(game).secrets) return '';
    if (status === 'over') return 'everyone';
    const teams = this.myTeams;
    const team = teams.length > 1 ? teams.find((mine) => mine === turn?.team) : teams[0];
    return team ? `team ${team}` : 'watcher';
  }

  /** @param {State} state @param {State | undefined} before */
  #extendMoves({ move_count, mover = 0, last = '', last_label }, before) {
    const known = before && this.moves;
    if (known?.length === move_count - 1) known.push({ team: mover, label: last_label ?? last });
    else if (known?.length !== move_count) this.moves = move_count === 0 ? [] : undefined;
  }

  /**
   * Dice and cards leave no trace on the board, so their notes are kept until this player moves.
   * @param {State} state
   * @param {State | undefined} before
   */
  #extendNotes({ game, seq, view: { notes = [] } }, before) {
    const isOthersMove = before && this.isSeated && !before.legal;
    const keeps = gameOf(game).chance && (isOthersMove || before?.seq === seq);
    const earlier = keeps ? this.notes.filter((note) => !notes.includes(note)) : [];
    this.notes = [...earlier, ...notes].slice(-Math.max(MOST_NOTES, notes.length));
  }

  /** Asks for the moves, if some were missed, taken back or told to another viewer. */
  async recallMoves() {
    if (this.moves || this.#isRecalling) return;
    const asked = this.state;
    this.#isRecalling = true;
    const history = await requestQuietly('history', { room: this.id });
    this.#isRecalling = false;
    // An answer that a state has overtaken may lack a move, or hold another viewer's secrets.
    if (asked !== this.state) await this.recallMoves();
    else if (history && history.round === asked?.round) this.moves = movesOf(history);
  }
}

/** @type {Map<string, Visit>} */
export const visits = new Map();

/** Rooms in which nobody else is playing would otherwise pile up. */
export function leaveFinishedRooms() {
  for (const visit of visits.values())
    if (visit.room.status === 'over' && !visit.hasOtherPeople && !visit.room.watcher_count)
      void requestQuietly('leave', { room: visit.id });
}

/**
 * Stops watching every room but one.
 * @param {() => string | undefined} shown
 */
export async function leaveWatchedRooms(shown) {
  // Replies come in order, so after this one it is known who sits where.
  await requestQuietly('ping');
  for (const { id, isSeated, isHost } of visits.values())
    if (!isSeated && !isHost && id !== shown()?.toLowerCase())
      void requestQuietly('leave', { room: id });
}

on('room', (room) => {
  const visit = visits.get(room.room) ?? new Visit(room);
  visits.set(room.room, Object.assign(visit, { room, roomAt: performance.now() }));
});

on('state', (state) => visits.get(state.room)?.advance(state));

on('left', ({ room, reason }) => {
  const visit = visits.get(room);
  if (visit) visit.left = reason;
  visits.delete(room);
});

on('entered', ({ rooms }) => {
  for (const id of visits.keys()) if (!rooms.includes(id)) visits.delete(id);
});

on('exited', () => visits.clear());
