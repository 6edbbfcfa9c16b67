// The page for those who use a keyboard or a screen reader.

import assert from 'node:assert/strict';
import axe from 'axe-core';
import { DESKTOP, PHONE } from './support/club.js';
import { scenario } from './support/scenario.js';
import { until } from './support/waiting.js';
/** @import {Tab} from './support/tab.js' */

/** @param {Tab} tab */
const focused = ({ page }) =>
  page.evaluate(
    () => document.activeElement?.ariaLabel ?? document.activeElement?.textContent ?? '',
  );

/**
 * Presses Tab until the focus is on something with such a name.
 * @param {Tab} tab
 * @param {RegExp} name
 */
async function tabTo(tab, name) {
  for (let presses = 0; !name.test(await focused(tab)); presses++) {
    assert.ok(presses < 40, `Tab does not reach ${name}`);
    await tab.page.keyboard.press('Tab');
  }
}

/** @param {Tab} tab @param {string} text */
const hears = ({ page }, text) =>
  page.getByRole('log', { name: 'Announcements' }).getByText(text).waitFor();

/** @param {Tab} tab */
async function audit(tab) {
  await tab.page.locator('.loading').waitFor({ state: 'detached' });
  if (!(await tab.page.evaluate(() => 'axe' in window))) await tab.page.evaluate(axe.source);
  /** @type {axe.Result[]} */
  const violations = await tab.page.evaluate(
    `axe.run({ resultTypes: ['violations'] }).then((results) => results.violations)`,
  );
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  assert.deepEqual(
    serious.flatMap(({ id, nodes }) =>
      nodes.map(({ html }) => `${id} at ${tab.page.url()}: ${html}`),
    ),
    [],
  );
  await tab.assertFitsWidth();
}

scenario('a whole round is played by keyboard, and announced', async (club) => {
  const bob = await club.program('bob');
  const { room } = await bob.ask('create', { game: 'order-chaos', team: 2 });
  const tab = await club.stranger(`room/${room}`, DESKTOP);
  const { keyboard } = tab.page;
  await tab.sees('Your name');
  await tabTo(tab, /^Play$/);
  await keyboard.press('Enter');
  await hears(tab, 'Your turn.');

  await tabTo(tab, /^a1, empty, playable$/);
  for (const column of 'abcde') {
    await tab.turn();
    await until('the focus on the board', async () => /^[a-f]\d/.test(await focused(tab)));
    for (let presses = 0; !(await focused(tab)).startsWith(column); presses++) {
      assert.ok(presses < 6, `The arrows do not reach column ${column}`);
      await keyboard.press('ArrowRight');
    }
    await keyboard.press('Enter');
    await until('the focus on a mark', async () => (await focused(tab)) === 'X, playable');
    await keyboard.press('Enter');
    if (column === 'e') break;
    const reply = `${column}${column < 'c' ? 5 : 6} o`;
    await bob.play(reply);
    await hears(tab, `bob played ${reply}. Your turn.`);
  }
  await hears(tab, 'You won');
});

for (const [colorScheme, device] of /** @type {const} */ ([
  ['light', PHONE],
  ['dark', DESKTOP],
]))
  scenario(`axe-core finds nothing serious, in the ${colorScheme} theme`, async (club) => {
    const bob = await club.program('bob');
    const tab = await club.stranger('', { ...device, colorScheme });
    await tab.sees('Your name');
    await audit(tab);
    await tab.logIn('ada');

    for (const game of ['crazy-eights', 'landlord', 'tictactoe']) {
      await tab.go(`new/${game}`);
      await tab.choose('Clock', '10 min');
      tab.state = undefined;
      await tab.press('Play');
      await tab.playOn(game === 'tictactoe' ? Infinity : 1);
      await tab.turn();
      await audit(tab);
    }
    await tab.follow('Replay');
    await tab.press('Review');
    await tab.sees('The chances of');
    await audit(tab);

    const { room } = await bob.ask('create', { game: 'chess', team_size: 2 });
    const { tournament } = await bob.ask('tournament_create', {
      game: 'chess',
      format: 'round-robin',
    });
    await bob.ask('tournament_join', { tournament });
    await bob.ask('tournament_bot', { tournament, level: 'easy' });
    await bob.ask('tournament_start', { tournament });
    await bob.ask('challenge', { name: 'ada', game: 'chess' });
    const screens = {
      '': 'Your rooms',
      'new/chess/friends': 'More settings',
      [`room/${room}`]: 'Seats',
      lobby: 'Public rooms',
      rounds: 'Past rounds',
      stats: 'Heat map',
      'player/bob': 'Direct messages',
      account: 'Keep your name',
      tournaments: 'Organise',
      organise: 'Format',
      [`tournament/${tournament}`]: 'Boards',
    };
    for (const [address, text] of Object.entries(screens)) {
      await tab.go(address);
      await tab.sees(text, 'main');
      await audit(tab);
    }
  });
