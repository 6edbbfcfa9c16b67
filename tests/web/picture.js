// Usage: node tests/web/picture.js FILE
// Draws the README's picture: real rounds on a desktop and on a phone, side by side.

import { Club, DESKTOP, launchBrowser, PHONE } from './support/club.js';
/** @import {Browser} from 'playwright-core' */

const OPENING = [
  ['e2 e4', 'e7 e5'],
  ['g1 f3', 'b8 c6'],
  ['f1 c4', 'f8 c5'],
  ['c2 c3', 'g8 f6'],
  ['d2 d3', 'd7 d6'],
  ['e1 g1', 'c8 g4'],
];

/** @param {Club} club */
async function chessOnDesktop(club) {
  const bob = await club.program('bob');
  const { room } = await bob.ask('create', { game: 'chess', team: 2, clock: { seconds: 600 } });
  const tab = await club.person('ada', `room/${room}`, DESKTOP);
  for (const [white, black] of OPENING) {
    await tab.play(white);
    await bob.play(black);
  }
  await bob.ask('say', { room, text: 'That knight is pinned.' });
  await tab.sees('pinned');
  await tab.pick('c4');
  await tab.page.locator('.aiming').waitFor();
  return tab.page.screenshot();
}

/** @param {Club} club */
async function ludoOnPhone(club) {
  const tab = await club.person('cy', 'new/ludo', { ...PHONE, colorScheme: 'dark' });
  await tab.fill('Players', 4);
  await tab.press('Play');
  await tab.playOn(15);
  await tab.turn();
  await tab.page.evaluate(() => scrollTo(0, 0));
  return tab.page.screenshot();
}

/** @param {Browser} browser @param {Buffer[]} shots @param {string} path */
async function compose(browser, shots, path) {
  const page = await browser.newPage({ viewport: { width: 1700, height: 820 } });
  const images = shots.map(
    (shot) => `<img src="data:image/png;base64,${shot.toString('base64')}">`,
  );
  await page.setContent(`<style>
    body { display: flex; align-items: center; justify-content: space-between; margin: 0; }
    img { border: 10px solid #2b3138; border-radius: 26px; }
  </style>${images.join('')}`);
  await page.screenshot({ path, omitBackground: true });
}

const browser = await launchBrowser();
const club = new Club(browser);
try {
  await club.server.start();
  await compose(browser, [await chessOnDesktop(club), await ludoOnPhone(club)], process.argv[2]);
} finally {
  await club.close();
  await browser.close();
}
