// What one side hides from another, at one screen and apart, and until when.

import assert from 'node:assert/strict';
import { scenario } from './support/scenario.js';
/** @import {Club} from './support/club.js' */
/** @import {Tab} from './support/tab.js' */

const FLEETS = {
  Player1: ['a1 across', 'a2 across', 'a3 across', 'a4 across', 'a5 across'],
  Player2: ['f6 down', 'g6 down', 'h6 down', 'i6 down', 'j6 down'],
};

/** @param {Club} club */
async function shareSeaBattle(club) {
  const tab = await club.person('ada', 'new/sea-battle/local');
  await tab.press('Play');
  return tab;
}

/** @param {Tab} tab @param {keyof FLEETS} name */
async function placeFleet(tab, name) {
  await tab.press(`${name} is ready`);
  for (const move of FLEETS[name]) await tab.play(move);
}

/**
 * Neither the eye nor a screen reader finds any of those moves, once the list has come.
 * @param {Tab} tab
 * @param {string[]} moves
 */
async function assertHidden(tab, moves) {
  await tab.sees('flagship', '.moves');
  const text = await tab.page.locator('body').textContent();
  assert.deepEqual(
    moves.filter((move) => text?.includes(move)),
    [],
  );
}

scenario('at one screen, nothing is left of the ships of whoever had it before', async (club) => {
  const tab = await shareSeaBattle(club);
  await tab.press('Player1 is ready');
  await tab.fill('Type a move', 'a1 across');
  for (const move of FLEETS.Player1) await tab.play(move);
  await tab.press('Player2 is ready');
  await assertHidden(tab, FLEETS.Player1);
  assert.equal(await tab.page.getByLabel('Type a move').inputValue(), '');
  const cursor = tab.page.locator('.cells:has(.legal) [tabindex="0"]');
  assert.equal(await cursor.getAttribute('data-word'), 'a1');

  await tab.page.reload();
  await placeFleet(tab, 'Player2');
  await tab.press('Player1 is ready');
  await assertHidden(tab, FLEETS.Player2);
  await tab.sees('flagship a1 across', '.moves');

  await tab.page.reload();
  await tab.press('Player1 is ready');
  await tab.sees('flagship a1 across', '.moves');
  await tab.play('c9');
  await tab.press('Player2 is ready');
  await assertHidden(tab, FLEETS.Player1);
  await tab.sees('flagship f6 down', '.moves');
});

scenario('at one screen, the cover tells what the last move did', async (club) => {
  const tab = await shareSeaBattle(club);
  await placeFleet(tab, 'Player1');
  await placeFleet(tab, 'Player2');
  for (const [name, shot, note] of [
    ['Player1', 'f6', 'Red fired at f6: a hit.'],
    ['Player2', 'j1', 'Blue fired at j1: a miss.'],
  ]) {
    await tab.press(`${name} is ready`);
    await tab.play(shot);
    await tab.sees(note, '.cover');
    assert.equal(await tab.page.locator('.board').count(), 0);
  }
});

scenario('a player and a watcher see the secret moves once the round is over', async (club) => {
  const bob = await club.program('bob');
  const { room } = await bob.ask('create', { game: 'sea-battle' });
  const ada = await club.person('ada', `room/${room}`);
  await ada.sees('Waiting for bob.');
  const cy = await club.person('cy', `room/${room}`);
  await ada.sees('Watching: cy');
  for (const move of FLEETS.Player1) await bob.play(move);
  for (const tab of [ada, cy]) {
    await tab.sees('launch', '.moves');
    await assertHidden(tab, FLEETS.Player1);
  }
  await bob.ask('resign', { room });
  for (const tab of [ada, cy]) await tab.sees('flagship a1 across', '.moves');
});
