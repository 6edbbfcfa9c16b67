// Who is here: open seeks, public rooms, the people online and their talk.

import { h } from '../base/dom.js';
import { go, href } from '../base/route.js';
import { count, joined, listOf } from '../base/words.js';
import { describeGame, describeRating } from '../session/catalog.js';
import { take } from '../session/matching.js';
import { Paged } from '../session/paged.js';
import { visits } from '../session/rooms.js';
import { on, request, requestQuietly, session } from '../session/session.js';
import { ChatBox } from '../widgets/chat.js';
import {
  actionButton,
  badge,
  entry,
  heading,
  linkButton,
  pagedList,
  panel,
  personLink,
} from '../widgets/controls.js';
/** @import {Person, RoomEntry, Seek} from '../session/protocol.js' */
/** @import {Screen} from './screen.js' */

/** No event says who has come or gone. */
const WHO_EVERY_MS = 15000;

/** @param {Seek} seek */
function drawSeek(seek) {
  return entry(
    `seek ${seek.seek}`,
    describeGame(seek),
    [personLink(seek.name), ' ', describeRating(seek)],
    seek.name === session.name
      ? badge('Yours')
      : actionButton(`seek ${seek.seek}`, 'Play', () => take(seek), { look: 'small primary' }),
  );
}

/** @param {RoomEntry} listed */
function drawRoom(listed) {
  const { room, players, free, watcher_count } = listed;
  const isMine = visits.get(room)?.isSeated;
  const join = async () => {
    await request('join', { room });
    go('room', room);
  };
  const detail = joined([
    players.map(listOf).filter(Boolean).join(' v '),
    free > 0 && count(free, 'free place'),
    watcher_count > 0 && `${watcher_count} watching`,
  ]);
  return entry(
    room,
    describeGame(listed),
    detail,
    !isMine && free > 0 && actionButton(room, 'Join', join, { look: 'small primary' }),
    linkButton(isMine ? 'Open' : 'Watch', href('room', room), { look: 'small' }),
  );
}

/** @param {Person} person */
function drawPerson({ name, bot, playing, room }) {
  const isMe = name === session.name;
  return entry(
    `person ${name}`,
    [personLink(name), ' ', bot && badge('program'), playing && badge('playing')],
    undefined,
    room && !isMe && linkButton('Watch', href('room', room), { look: 'small' }),
    isMe
      ? badge('You')
      : linkButton('Challenge', href('new', session.catalog.games[0].game, 'challenge', name), {
          look: 'small',
        }),
  );
}

/** @implements {Screen} */
export class LobbyScreen {
  /** @type {Paged<Seek>} */
  #seeks = new Paged('seeks', 'seeks');
  /** @type {Paged<RoomEntry>} */
  #rooms = new Paged('rooms', 'rooms');
  /** @type {Paged<Person>} */
  #people = new Paged('who', 'players');
  #chat = new ChatBox();

  /** @param {string[]} parts @param {AbortSignal} leaving */
  constructor(parts, leaving) {
    on('lobby', (room) => this.#rooms.update(room, 'room'), leaving);
    on('seeking', (seek) => this.#seeks.update(seek, 'seek'), leaving);
    const timer = setInterval(() => this.#people.refresh(), WHO_EVERY_MS);
    leaving.addEventListener('abort', () => {
      clearInterval(timer);
      void requestQuietly('lobby', { on: false });
    });
  }

  title() {
    return 'Lobby';
  }

  load() {
    return Promise.all([
      request('lobby', { on: true }),
      this.#seeks.load(),
      this.#rooms.load(),
      this.#people.load(),
    ]);
  }

  draw() {
    return h(
      'div.stack',
      {},
      heading(
        'Lobby',
        'Take up an offer, join a room, or watch.',
        linkButton('New game', href(), { icon: 'plus', look: 'primary' }),
      ),
      h(
        'div.columns',
        {},
        h(
          'div.stack',
          {},
          panel(
            'Looking for a game',
            pagedList(this.#seeks, 'Nobody is waiting for an opponent.', drawSeek),
          ),
          panel('Public rooms', pagedList(this.#rooms, 'No public room is open.', drawRoom)),
        ),
        h(
          'div.stack',
          {},
          panel('Chat', this.#chat.draw({})),
          panel('Online', pagedList(this.#people, 'Nobody is online.', drawPerson)),
        ),
      ),
    );
  }
}
