// The computer's strengths: which is offered, and when the next is.

import assert from 'node:assert/strict';
import { scenario } from './support/scenario.js';
/** @import {Tab} from './support/tab.js' */

/** @param {Tab} tab */
const level = ({ page }) => page.getByLabel('Level', { exact: true });

/** @param {Tab} tab */
async function beginWithMateInOne(tab) {
  await tab.go('new/chess');
  await tab.page.getByText('More settings').click();
  await tab.fill('Starting position', '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1');
  tab.state = undefined;
  await tab.press('Play');
}

/** @param {Tab} tab */
async function win(tab) {
  await beginWithMateInOne(tab);
  await tab.play('a1 a8');
  await tab.sees('You won');
}

scenario('the strengths come first, and the one that was chosen is kept', async (club) => {
  const tab = await club.person('ada', 'new/tictactoe');
  assert.equal(await level(tab).inputValue(), 'Level 2: Casual');
  const choices = await level(tab).locator('option').allTextContents();
  assert.deepEqual(
    choices.map((choice) => choice.split(':')[0]),
    ['Level 1', 'Level 2', 'Level 3', 'Level 4', 'Level 5', 'Easy', 'Advanced', 'Learner'],
  );
  await tab.choose('Level', 'Level 4: Strong');
  await tab.press('Play');
  await tab.sees('level 4 bot');
  await tab.page.reload();
  await tab.go('new/chess');
  assert.equal(await level(tab).inputValue(), 'Level 4: Strong');
});

scenario('the next strength is suggested after three wins, across reloads', async (club) => {
  const tab = await club.person('ada');
  await win(tab);
  await tab.sees('level 2 bot');
  await tab.page.reload();
  await tab.sees('You won');
  await beginWithMateInOne(tab);
  await tab.confirm('Resign');
  await tab.sees('level 2 bot won');
  await win(tab);
  assert.equal(await tab.page.getByText('Try level').count(), 0);

  await tab.go('new/chess');
  await tab.choose('Level', 'Level 2: Casual');
  await win(tab);
  await tab.sees('That is 3 wins at level 2. Try level 3?');
  await tab.follow('Open');
  assert.equal(await level(tab).inputValue(), 'Level 3: Skilled');
  await tab.press('Play');
  await tab.sees('level 3 bot');
});
