// The page with other people: at other pages, in terminals, and as programs.

import assert from 'node:assert/strict';
import { scenario } from './support/scenario.js';
/** @import {Tab} from './support/tab.js' */

/**
 * Of two ten-minute clocks only the mover's runs, and it has lost no more than has passed.
 * @param {Tab} tab
 * @param {number} begun A time before the round began
 */
async function assertClockRuns(tab, begun) {
  await tab.sees(/^\d:\d\d$/, '.moving .clock');
  await tab.sees(/^10:00$/, '.team:not(.moving) .clock');
  const face = await tab.page.locator('.moving .clock').innerText();
  const [minutes, seconds] = face.split(':').map(Number);
  const lostMs = (600 - 60 * minutes - seconds) * 1000;
  assert.ok(lostMs <= performance.now() - begun, `${face} is too little`);
}

scenario(
  'a friend with a link is playing a telnet user after one tap',
  async (club) => {
    const host = await club.terminal('telnet', 'tess');
    host.type('create tictactoe');
    host.type('');
    const [, room] = await host.sees(/#\/room\/(\w+)/);

    const tab = await club.stranger(`room/${room}`);
    await tab.page.getByRole('button', { name: 'Play' }).tap();
    await tab.sees('Waiting for tess.');
    assert.doesNotMatch(await tab.page.title(), /Your turn/);
    await tab.page.locator('[data-word=c3]').tap();
    await tab.sees('It is not your turn.', '.stage');

    await tab.say('good luck');
    await host.sees(/good luck/);
    host.type('say and you');
    await tab.sees('and you', '.chat');
    for (const [theirs, mine] of [
      ['a1', 'b1'],
      ['a2', 'b2'],
      ['c3', 'b3'],
    ]) {
      host.type(theirs);
      await tab.turn();
      assert.match(await tab.page.title(), /Your turn/);
      await tab.play(mine);
    }
    await tab.sees('You won with a line.');
    await host.sees(/Congratulations, guest\d+/);
  },
  ['telnet'],
);

scenario(
  'teams of a page, telnet, bgclient and a program take their turns',
  async (club) => {
    const tab = await club.person('ada', 'new/connect4/friends');
    await tab.page.getByText('More settings').click();
    await tab.fill('Team size', 2);
    await tab.press('Open a room');
    const room = await tab.idAt('room');
    const [tess, cleo] = [
      await club.terminal('telnet', 'tess'),
      await club.terminal('bgclient', 'cleo'),
    ];
    tess.type(`join ${room} 2`);
    cleo.type(`join ${room} 1`);
    await tab.sees('Waiting for 1 more player.');
    const program = await club.program('prog');
    await program.ask('join', { room });

    await tab.sees('next', '.members li:has-text("cleo")');
    await tab.page.getByLabel('Only to my team').check();
    await tab.say('stack the first column');
    await cleo.sees(/stack the first column/);
    for (const lap of [1, 2]) {
      await tab.play('1');
      await tab.sees('Waiting for tess.');
      tess.type('2');
      await tab.sees('Waiting for cleo.');
      cleo.type('1');
      if (lap === 1) await program.play('2');
    }
    await tab.sees('Your team won with a line.');
    await tess.sees(/Congratulations, ada and cleo/);
    assert.deepEqual((await program.latest('state', ({ result }) => result)).result.winners, [1]);
  },
  ['telnet'],
);

scenario(
  'a seek is taken, a draw is refused and then agreed, and a third watches',
  async (club) => {
    const [ada, bob] = [
      await club.person('ada', 'new/chess/anyone'),
      await club.person('bob', 'lobby'),
    ];
    await ada.choose('Clock', '10 min');
    await ada.press('Find an opponent');
    await ada.sees('Looking for an opponent: Chess · 10 min');
    await bob.sees('Chess · 10 min');
    const begun = performance.now();
    await bob.press('Play');
    assert.equal(await ada.idAt('room'), await bob.idAt('room'));
    await assertClockRuns(ada, begun);

    const cy = await club.person('cy', 'lobby');
    await cy.follow('Watch');
    await ada.sees('Watching: cy');
    await ada.press('Offer a draw');
    await bob.sees('ada offered a draw.');
    await bob.press('Decline');
    await ada.sees('bob does not want a draw.');
    await bob.press('Offer a draw');
    await ada.press('Accept');
    await cy.sees(/agree/, '.status');
    await cy.page.goBack();
    await ada.page.getByText('Watching: cy').waitFor({ state: 'detached' });
  },
);

scenario('a challenge is declined, and another accepted and aborted', async (club) => {
  const bob = await club.program('bob');
  const ada = await club.person('ada', 'lobby');
  await ada.follow('Challenge');
  await ada.choose('Game', 'Draughts');
  await ada.choose('You play', 'White');
  await ada.press('Send the challenge');
  const { room, game, side } = await bob.latest('challenge');
  assert.deepEqual([game, side], ['draughts', 'black']);
  await ada.sees('Waiting for bob to answer the challenge.');
  await ada.follow('bgserver');
  await ada.sees('Your rooms');
  await bob.ask('decline', { room });
  await ada.sees('The challenge was declined.');

  await ada.go('player/bob');
  await ada.say('another time');
  assert.equal((await bob.latest('chat')).text, 'another time');
  await ada.press('Ignore');
  await ada.press('Stop ignoring');
  await ada.sees(/^Ignore$/);

  await bob.ask('challenge', { name: 'ada', game: 'gomoku' });
  await ada.sees('challenges you: Gomoku');
  await ada.press('Accept');
  await ada.press('Abort');
  await ada.sees('The round was aborted');
});

scenario('a host fills, clears and changes a room that is joined by its code', async (club) => {
  const ada = await club.person('ada', 'new/ludo/friends');
  await ada.fill('Players', 3);
  await ada.page.getByLabel('Private').check();
  await ada.page.getByText('More settings').click();
  await ada.page.getByLabel('Manual start').check();
  await ada.press('Open a room');
  const room = await ada.idAt('room');
  assert.equal(await ada.page.getByLabel('Link').inputValue(), `${club.server.url}#/room/${room}`);
  await ada.choose('Add a computer', 'Easy');
  await ada.press('Remove easy bot');

  const bob = await club.person('bob');
  await bob.fill('Code of a room or tournament', 'nosuch');
  await bob.press('Join');
  await bob.sees(/no .*room/i, 'form .problem');
  await bob.fill('Code of a room or tournament', ` ${room.toUpperCase()} `);
  await bob.press('Join');
  await bob.sees('Waiting for 1 more player.');

  await ada.follow('Settings');
  await ada.choose('Game', 'Connect Four');
  await ada.press('Save');
  await ada.choose('Swap with', 'bob');
  await ada.press('Start');
  await bob.play('4');
  await ada.confirm('Resign');
  await bob.sees('You won by resignation.');
});
