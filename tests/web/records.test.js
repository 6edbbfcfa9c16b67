// Accounts, rounds over days, tournaments, and looking back.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { PASSWORD } from './support/club.js';
import { scenario } from './support/scenario.js';
import { until } from './support/waiting.js';
/** @import {Tab} from './support/tab.js' */

/** @param {Tab} tab @param {string} label */
async function download(tab, label) {
  const [file] = await Promise.all([tab.page.waitForEvent('download'), tab.press(label)]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
}

scenario('a past round is stepped through, reviewed, downloaded and counted', async (club) => {
  const [tab, bob] = [await club.person('ada', 'new/tictactoe/friends'), await club.program('bob')];
  await tab.press('Open a room');
  const room = await tab.idAt('room');
  await bob.ask('join', { room });
  for (const [mine, theirs] of [
    ['b2', 'b1'],
    ['a1', 'c1'],
  ]) {
    await tab.play(mine);
    await bob.play(theirs);
  }
  await tab.play('c3');
  await bob.ask('leave', { room });
  await tab.press('Leave');
  await tab.follow('Records');
  await tab.sees('ada won with a line');
  await tab.follow('Replay');
  await tab.sees('Move 5: c3');
  await tab.page.keyboard.press('ArrowLeft');
  await tab.press('Previous');
  await tab.sees('Move 3: a1');
  assert.equal(await tab.page.locator('.stage .piece').count(), 3);

  await tab.press('Review');
  await tab.sees('bob played b1, turning a proven draw into a loss.');
  await tab.sees('The chances of');
  await tab.press('Move 2');
  await tab.sees('Move 1: b2');
  assert.equal(await tab.page.locator('.cell.hinted').count(), 1);
  assert.match((await download(tab, 'Download')).text, /ada[^]*bob[^]*c3/);

  await tab.go(`room/${room}`);
  await tab.page.waitForURL(`**/round/${room}/1`);
  await tab.go('stats/tictactoe');
  await tab.sees('1 round counted.');
  const heat = () => tab.page.locator('.heat', { hasText: '100%' }).count();
  assert.equal(await heat(), 5);
  await tab.choose('What the heat map shows', 'How often the winner takes it');
  await tab.page.locator('.heat', { hasText: '100%' }).nth(3).waitFor({ state: 'detached' });
  assert.equal(await heat(), 3);
});

scenario('a review keeps estimated mistakes apart from proven ones', async (club) => {
  const tab = await club.person('ada', 'new/chess/local');
  await tab.page.getByText('More settings').click();
  await tab.fill('Starting position', 'r5k1/5ppp/8/8/8/8/5PPP/1R4K1 b - - 0 1');
  await tab.press('Play');
  for (const move of ['a8 a7', 'b1 b2', 'a7 a1', 'b2 b1', 'a1 b1']) await tab.play(move);
  await tab.follow('Replay');
  await tab.press('Review');
  await tab.sees('Estimated mistakes');
  await tab.sees(/Ra7, and the estimated chances fell/, '[aria-label="Estimated mistakes"]');
  await tab.sees('Rb2, turning a proven win into a loss', '[aria-label="Proven mistakes"]');
  assert.equal(await tab.page.locator('.slips li').count(), 2);

  const fills = (/** @type {string} */ marks) =>
    tab.page.locator(marks).evaluateAll((all) => all.map((mark) => getComputedStyle(mark).fill));
  const onGraph = await fills('.graph .slip');
  assert.equal(new Set(onGraph).size, 2);
  assert.deepEqual(await fills('.slip-kind .slip'), onGraph);
});

scenario('a rated round over days waits for an account that is away', async (club) => {
  const bob = await club.program('bob');
  await bob.ask('register', { password: PASSWORD });
  let ada = await club.member('ada');
  await ada.go('new/tictactoe/challenge/bob');
  await ada.choose('You play', 'X');
  await ada.choose('Clock', '3 days a move');
  await ada.page.getByLabel('Rated').check();
  await ada.press('Send the challenge');
  const { room } = await bob.latest('challenge');
  await bob.ask('join', { room });
  await ada.sees(/^(3d 0h|2d 23h)$/, '.clock');
  await ada.play('b2');
  await ada.page.close();
  await until('ada to be away', async () => !(await bob.ask('profile', { name: 'ada' })).online);
  await bob.play('a1');
  await bob.ask('tell', { name: 'ada', text: 'your move', offline: true });

  ada = await club.stranger('');
  await ada.fill('Your name', 'ada');
  await ada.press('Play');
  await ada.fill('Password', PASSWORD);
  await ada.press('Play');
  await ada.sees('bob: your move');
  await ada.follow('Move');
  await ada.play('c3');
  await bob.ask('resign', { room });
  await ada.sees(/Your rating in Tic-tac-toe is now \d+\? \(\+\d+\)/);
});

scenario('an account changes its password, keeps its theme, and is deleted', async (club) => {
  const tab = await club.member('ada');
  await tab.choose('Theme', 'Dark');
  await tab.choose('Sound on your turn', 'On');
  await tab.fill('Present password', PASSWORD);
  await tab.fill('New password', 'another one');
  await tab.press('Change it');
  await tab.sees('Your password is changed');
  await tab.page.reload();
  await tab.sees('Member');
  assert.equal(await tab.page.evaluate(() => getComputedStyle(document.body).colorScheme), 'dark');
  await tab.page.getByText('Delete the account').click();
  await tab.fill('Your password', 'another one');
  await tab.confirm('Delete it', 'Delete');
  await tab.logIn('ada');
});

scenario('a tournament is organised, entered, played and downloaded', async (club) => {
  const host = await club.person('host', 'tournaments');
  await host.follow('Organise');
  await host.fill('Title', 'Club night');
  await host.page.getByText('More settings').click();
  await host.fill('Pause', 0);
  const tomorrow = new Date(Date.now() + 24 * 3600 * 1000).toISOString().slice(0, 10);
  await host.fill('Starts', `${tomorrow}T23:30`);
  await host.press('Create the tournament');
  const tournament = await host.idAt('tournament');
  const ada = await club.person('ada', `tournament/${tournament}`);
  await ada.sees(/starts .*(11|23):30/);
  await ada.press('Enter');
  await host.sees('ada', '.entrant');
  const bob = await club.program('bob');
  await bob.ask('tournament_join', { tournament });
  await host.sees('bob', '.entrant');
  await host.press('Start');

  await host.sees(/ada v bob|bob v ada/);
  const room = await ada.idAt('room');
  await bob.ask('resign', { room });
  await ada.sees('You won by resignation.');
  await ada.follow('Back to the tournament');
  for (const tab of [ada, host]) await tab.sees('ada won the tournament.');
  assert.match(await host.page.locator('tbody tr').first().innerText(), /^1\s+ada\s+1\s/);
  const { name, text } = await download(host, 'Standings as CSV');
  assert.equal(name, `tournament-${tournament}.csv`);
  assert.match(text, /ada[^]*bob/);
  await host.assertFitsWidth();

  await host.confirm('Result', '½ – ½');
  await host.sees('½', 'tbody');
});
