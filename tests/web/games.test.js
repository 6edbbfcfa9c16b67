// A whole round of every game, by clicks on a phone. The moves are picked from `legal`, so one that
// the page offers no way to click fails the test.

import assert from 'node:assert/strict';
import { DESKTOP } from './support/club.js';
import { scenario } from './support/scenario.js';
import { until } from './support/waiting.js';
/** @import {Game} from '../../client/web/session/protocol.js' */
/** @import {Tab} from './support/tab.js' */

/**
 * Options that shorten a round, by their labels.
 * @type {Record<string, Record<string, number>>}
 */
const SHORTER = { gomoku: { Size: 7 }, ludo: { Tokens: 2 }, landlord: { Turns: 5 } };

/** Random chess is long, so it is played at one screen, to a mate by promotion. */
const CHESS = [
  'e2 e4',
  'f7 f5',
  'e4 f5',
  'g7 g6',
  'f5 g6',
  'a7 a6',
  'g6 g7',
  'a6 a5',
  'g7 h8 n',
  'b7 b6',
  'd1 h5',
];

/** @param {Tab} tab @param {Game} game */
async function playRound(tab, { game, title }) {
  await tab.go('');
  await tab.page.locator('.game', { hasText: title }).click();
  if (game === 'chess') await tab.follow('One screen');
  for (const [label, value] of Object.entries(SHORTER[game] ?? {})) await tab.fill(label, value);
  tab.state = undefined;
  await tab.press('Play');
  if (game === 'chess') for (const move of CHESS) await tab.play(move);
  await tab.playOn();
}

scenario('every game is played to its end by clicks', async (club) => {
  const witness = await club.program('witness');
  const tab = await club.person('ada');
  /** @type {Game[]} */
  const games = (await witness.ask('games')).games;
  assert.ok(games.length >= 11);
  for (const game of games) {
    await playRound(tab, game);
    const room = await tab.idAt('room');
    await witness.ask('watch', { room });
    const { result, moves, game: played } = await witness.ask('history', { room });
    assert.equal(played, game.game);
    assert.ok(!result.void);
    await tab.sees(result.sentence ?? result.how, '.status');
    // Chess gives one number to a move and its reply.
    const last = game.game === 'chess' ? Math.ceil(CHESS.length / 2) : moves.length;
    assert.equal(await tab.page.locator('.moves .number').last().textContent(), `${last}`);
    await tab.assertFitsWidth();
  }
});

scenario('a piece shows its targets, is dragged, and is marked as the last move', async (club) => {
  const tab = await club.person('ada', 'new/chess/local', DESKTOP);
  await tab.press('Play');
  const square = (/** @type {string} */ word) => tab.page.locator(`[data-word="${word}"]`);
  await square('g1').click();
  await tab.page.locator('.aiming').waitFor();
  const targets = await tab.page
    .locator('.cell.legal')
    .evaluateAll((cells) => cells.map((cell) => cell.dataset.word));
  assert.deepEqual(targets, ['f3', 'h3']);

  await square('e2').dragTo(square('e5'));
  await tab.sees('That is not a legal move.', '.stage');
  await square('e2').dragTo(square('e4'));
  await tab.sees('Player2 to move.');
  assert.equal(await tab.cell('e4'), 'e4, white pawn, last move');
  assert.equal(await tab.cell('e2'), 'e2, empty, last move');
});

scenario('the targets of one-word moves are marked only where they are few', async (club) => {
  const tab = await club.person('ada', 'new/gomoku/local');
  const marked = async () => {
    await tab.page.locator('.cell.legal').first().waitFor();
    return tab.page
      .locator('.cell')
      .evaluateAll((cells) =>
        cells
          .filter((cell) => getComputedStyle(cell, '::after').content !== 'none')
          .map((cell) => cell.dataset.word),
      );
  };
  await tab.press('Play');
  assert.deepEqual(await marked(), []);

  // No game of the server's has such moves, so its list is cut down on the way to the page.
  const few = ['c3', 'd4', 'e5'];
  await tab.page.routeWebSocket(/ws$/, (socket) =>
    socket.connectToServer().onMessage((text) => {
      const message = JSON.parse(String(text));
      socket.send(JSON.stringify({ ...message, legal: message.legal && few }));
    }),
  );
  await tab.page.reload();
  assert.deepEqual((await marked()).sort(), few);
});

scenario('a hint, a takeback, the winning line and another round', async (club) => {
  const tab = await club.person('ada', 'new/tictactoe/local');
  await tab.fill('Playing X', 'Ann, Bea');
  await tab.press('Play');
  await tab.play('c3');
  await tab.press('Take back');
  await until('the takeback', () => tab.state?.move_count === 0);
  for (const move of ['a1', 'a2', 'b1', 'b2']) await tab.play(move);
  await tab.sees('Ann to move.');
  await tab.press('Hint');
  await tab.sees('Hint: c1, a win with best play');
  await tab.page.locator('.cell.hinted').tap();
  await tab.sees('Ann and Bea won with a line.');
  assert.equal(await tab.page.locator('.winning-line').count(), 1);
  assert.match((await tab.cell('b1')) ?? '', /decided the round/);
  await tab.press('Play again');
  await tab.sees('Round 2');
});

scenario('at one screen, a hand is covered until its player is ready', async (club) => {
  const tab = await club.person('ada', 'new/crazy-eights/local');
  await tab.press('Play');
  const hand = tab.page.locator('.hand .card');
  for (const name of ['Player1', 'Player2']) {
    await tab.sees(`Pass the screen to ${name}`);
    assert.equal(await hand.count(), 0);
    await tab.press(`${name} is ready`);
    await hand.nth(6).waitFor();
    await tab.play('take');
  }
});

scenario('any amount in range can be bid', async (club) => {
  const tab = await club.person('ada', 'new/landlord/local');
  await tab.press('Play');
  for (let state = await tab.turn(); !state.amounts; state = await tab.turn())
    await tab.play(
      ['auction', 'roll'].find((move) => state.legal?.includes(move)) ?? state.legal?.[0] ?? '',
    );
  await tab.pick('bid');
  await tab.fill('Another amount', 137);
  await tab.press('OK');
  await tab.sees('$137', '.values');
});

scenario(
  'a round begins from a given position with any clock, and a finger drags',
  async (club) => {
    const tab = await club.person('ada', 'new/chess');
    await tab.choose('Level', 'Level 1: Beginner');
    await tab.choose('Clock', 'Other time for each side…');
    await tab.fill('Seconds each', 420);
    await tab.fill('Added by a move', 7);
    await tab.page.getByText('More settings').click();
    await tab.fill('Starting position', '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1');
    await tab.press('Play');
    await tab.sees('7 min + 7 s');
    await tab.sees('level 1 bot');

    const touch = await tab.page.context().newCDPSession(tab.page);
    for (const [type, word] of /** @type {const} */ ([
      ['touchStart', 'a1'],
      ['touchMove', 'a4'],
      ['touchMove', 'a8'],
    ])) {
      const box = await tab.page.locator(`[data-word=${word}]`).boundingBox();
      assert.ok(box);
      await touch.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: [{ x: box.x + 20, y: box.y + 20 }],
      });
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await tab.sees(/You won .*checkmate/);
  },
);
