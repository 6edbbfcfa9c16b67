// Declares a test that has a server of its own. The tests of a file share one Chromium.

import { after, test } from 'node:test';
import { Club, launchBrowser, onPath } from './club.js';

/** @type {ReturnType<typeof launchBrowser> | undefined} */
let browser;

after(async () => (await browser)?.close());

/**
 * @param {string} name
 * @param {(club: Club) => Promise<void>} run
 * @param {string[]} [needs] Programs without which it is skipped
 */
export function scenario(name, run, needs = []) {
  const missing = ['chromium', ...needs].find((program) => !onPath(program));
  void test(name, { skip: missing && `${missing} is not installed` }, async (context) => {
    const club = new Club(await (browser ??= launchBrowser()));
    context.after(() => club.close());
    await club.server.start();
    await run(club);
  });
}
