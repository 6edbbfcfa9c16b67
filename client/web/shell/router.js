// Opens the screen that the address names, and loads it whenever the session begins or resumes.

import { h } from '../base/dom.js';
import { redraw } from '../base/redraw.js';
import { href, partsOf } from '../base/route.js';
import { AccountScreen } from '../screens/account.js';
import { ArchiveScreen } from '../screens/archive.js';
import { HomeScreen } from '../screens/home.js';
import { LobbyScreen } from '../screens/lobby.js';
import { PlayerScreen } from '../screens/player.js';
import { ReplayScreen } from '../screens/replay.js';
import { RoomScreen } from '../screens/room.js';
import { ChangeScreen, NewGameScreen } from '../screens/setup.js';
import { StatsScreen } from '../screens/stats.js';
import { TournamentScreen } from '../screens/tournament.js';
import { OrganiseScreen, TournamentsScreen } from '../screens/tournaments.js';
import { WelcomeScreen } from '../screens/welcome.js';
import { isRefusal, Refusal } from '../session/connection.js';
import { leaveWatchedRooms } from '../session/rooms.js';
import { on, session } from '../session/session.js';
import { forgetRefusal } from '../widgets/attempt.js';
import { button, linkButton, loading } from '../widgets/controls.js';
import { closeDialog } from '../widgets/dialog.js';
/** @import {Opener, Screen} from '../screens/screen.js' */

/**
 * By the first part of the address.
 * @type {Map<string, Opener>}
 */
const SCREENS = new Map(
  Object.entries({
    '': HomeScreen,
    new: NewGameScreen,
    room: RoomScreen,
    change: ChangeScreen,
    lobby: LobbyScreen,
    round: ReplayScreen,
    rounds: ArchiveScreen,
    stats: StatsScreen,
    tournaments: TournamentsScreen,
    tournament: TournamentScreen,
    organise: OrganiseScreen,
    player: PlayerScreen,
    account: AccountScreen,
  }),
);

/** @type {Screen} */
let screen = { title: () => 'Connecting', draw: loading };
/**
 * Shown in place of a screen that could not be loaded.
 * @type {Screen | undefined}
 */
let failure;
let leaving = new AbortController();
let isOpen = false;

/** @param {string} message @param {() => unknown} [retry] @returns {Screen} */
function deadEnd(message, retry) {
  const draw = () =>
    h(
      'div.welcome',
      {},
      h('h1', {}, 'Nothing to show'),
      h('p', { role: 'alert' }, message),
      h(
        'div.buttons',
        {},
        linkButton('Choose a game', href(), { look: 'primary' }),
        retry && button('Try again', retry),
      ),
    );
  return { title: () => 'Nothing to show', draw };
}

/** @param {boolean} isInvited */
async function load(isInvited = false) {
  const { signal } = leaving;
  failure = undefined;
  try {
    await screen.load?.(isInvited);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // It is loaded again once the link is back.
    if (!signal.aborted && !isRefusal(error, 'offline'))
      failure = deadEnd(error.message, () => load());
  }
  redraw();
}

/** @param {(leaving: AbortSignal) => Screen} make */
function replaceScreen(make) {
  leaving.abort();
  leaving = new AbortController();
  failure = undefined;
  forgetRefusal();
  closeDialog();
  screen = make(leaving.signal);
  scrollTo(0, 0);
  redraw();
}

/** @param {boolean} isInvited */
function openAddress(isInvited) {
  const [name = '', ...parts] = partsOf(location.hash);
  const Named = SCREENS.get(name);
  replaceScreen((signal) => (Named ? new Named(parts, signal) : deadEnd('There is no such page.')));
  document.querySelector('main')?.focus({ preventScroll: true });
  isOpen = true;
  void load(isInvited);
  // A room's replay and its settings have its id in the same place.
  void leaveWatchedRooms(() => partsOf(location.hash)[1]);
}

export function currentScreen() {
  return failure ?? screen;
}

export function startRouting() {
  addEventListener('hashchange', () => session.name && openAddress(false));
  on('entered', () => (isOpen ? load() : openAddress(screen instanceof WelcomeScreen)));
  on('exited', () => {
    isOpen = false;
    if (!(screen instanceof WelcomeScreen)) replaceScreen(() => new WelcomeScreen());
  });
}
