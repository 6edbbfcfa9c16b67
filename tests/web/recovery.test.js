// The page keeps its seat and shows the truth, whatever happens to the server or the tab.

import assert from 'node:assert/strict';
import { scenario } from './support/scenario.js';
import { until } from './support/waiting.js';
/** @import {Club} from './support/club.js' */
/** @import {Tab} from './support/tab.js' */

/**
 * A round of tic-tac-toe with one move made, and O to move.
 * @param {Club} club
 */
async function roundInPlay(club) {
  const tab = await club.person('ada', 'new/tictactoe/local');
  await tab.press('Play');
  await tab.play('b2');
  await tab.turn();
  return tab;
}

/** @param {Tab} tab */
async function assertResumed(tab) {
  await tab.page.locator('main:not(.offline) .stage').waitFor();
  await tab.sees('Player2 to move.');
  assert.equal(await tab.cell('b2'), 'b2, blue X, last move');
}

for (const signal of /** @type {const} */ (['SIGKILL', 'SIGTERM']))
  scenario(`a round goes on by itself after the server gets ${signal}`, async (club) => {
    const tab = await roundInPlay(club);
    await club.server.stop(signal);
    await tab.sees('Reconnecting…');
    await tab.pick('a1');
    await tab.sees(/connection/, '.stage .problem');
    await club.server.start();
    await assertResumed(tab);
    await tab.playOn();
    await tab.page.locator('.status.ended').waitFor();
  });

scenario('a move is not shown until the server has it', async (club) => {
  const tab = await roundInPlay(club);
  club.server.signal('SIGSTOP');
  await tab.pick('a1');
  await tab.page.locator('.cell.picked').waitFor();
  assert.equal(await tab.page.locator('.stage .piece').count(), 1);
  club.server.signal('SIGCONT');
  await tab.sees('Player1 to move.');
  assert.equal(await tab.page.locator('.stage .piece').count(), 2);
});

scenario('a phone that wakes with a dead link notices, and resumes', async (club) => {
  const tab = await roundInPlay(club);
  await tab.page.clock.install();
  await tab.page.reload();
  await assertResumed(tab);
  club.server.signal('SIGSTOP');
  await tab.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await tab.page.clock.runFor(11000);
  await tab.sees('Reconnecting…');
  club.server.signal('SIGCONT');
  await assertResumed(tab);
  await tab.play('a1');
});

scenario('a reload, Back and Forward keep the seat and the position', async (club) => {
  const tab = await roundInPlay(club);
  await tab.page.reload();
  await assertResumed(tab);
  await tab.sees('b2', '.moves');
  await tab.page.goBack();
  await tab.sees('More settings');
  await tab.page.goForward();
  await assertResumed(tab);
});

scenario('a second tab takes the seat, and the first waits to be asked', async (club) => {
  const first = await roundInPlay(club);
  await first.page.clock.install();
  let dials = 0;
  first.page.on('websocket', () => dials++);
  const second = await club.tabIn(first.page.context(), `room/${await first.idAt('room')}`);
  await assertResumed(second);
  await first.sees('another tab');
  await first.page.evaluate(() => dispatchEvent(new Event('online')));
  await first.page.clock.fastForward(60000);
  await second.play('a1');
  assert.equal(dials, 0);

  await first.press('Play here');
  await second.sees('another tab');
  await until('the move', async () => (await first.cell('a1')) === 'a1, red O, last move');
  assert.equal(dials, 1);
});

scenario('a tab left at the welcome does not take the seat when it reconnects', async (club) => {
  const idle = await club.stranger('');
  await idle.sees('Your name');
  const playing = await club.tabIn(idle.page.context(), '');
  await playing.logIn('ada');
  await club.server.stop('SIGTERM');
  for (const tab of [idle, playing]) await tab.page.locator('main.offline').waitFor();
  await club.server.start();
  for (const tab of [idle, playing]) await tab.page.locator('main:not(.offline)').waitFor();
  await idle.sees('Your name');
  await playing.page.reload();
  await playing.sees('What shall we play?');
});

scenario('a token that the server does not know leads to the welcome', async (club) => {
  const tab = await club.person('ada');
  await tab.page.evaluate(() => localStorage.setItem('bgserver.token', 'no.such'));
  await tab.page.reload();
  await tab.logIn('ada');
});

scenario('a wrong address says so', async (club) => {
  const tab = await club.person('ada');
  for (const address of [
    'room/nosuch',
    'round/nosuch/x',
    'tournament/0',
    'player/nobody',
    'constructor',
    '%E0',
  ]) {
    await tab.go(address);
    await tab.sees('Nothing to show');
    await tab.follow('Choose a game');
    await tab.sees('What shall we play?');
  }
});
