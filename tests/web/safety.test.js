// Users' text stays text, refusals appear beside their causes, and the page stays small.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { scenario } from './support/scenario.js';
/** @import {Tab} from './support/tab.js' */

const MARKUP = `<b id="x">'&amp;</b><img src=x>`;

/** @param {Tab} tab @param {string} within */
async function assertOnlyText(tab, within) {
  await tab.sees(MARKUP, within);
  assert.equal(await tab.page.locator('#x, img[src=x]').count(), 0);
  await tab.assertFitsWidth();
}

scenario('markup in chat, a title, a name or an address stays text', async (club) => {
  const eve = await club.program('eve');
  const { room } = await eve.ask('create', { game: 'chess' });
  const tab = await club.person('ada', `room/${room}`);
  await tab.sees('Waiting for eve.');
  await eve.ask('say', { room, text: MARKUP + 'w'.repeat(400) });
  await assertOnlyText(tab, '.chat');
  await eve.ask('tell', { name: 'ada', text: MARKUP });
  await assertOnlyText(tab, '.toasts');

  const { tournament } = await eve.ask('tournament_create', {
    game: 'chess',
    format: 'round-robin',
    title: MARKUP,
  });
  await tab.go('tournaments');
  await assertOnlyText(tab, '.entries');
  await tab.go(`tournament/${tournament}`);
  await assertOnlyText(tab, 'h1');
  await tab.go(`rounds/room/${encodeURIComponent(MARKUP)}`);
  await assertOnlyText(tab, '.heading');
});

scenario('the policy forbids inline script and markup from strings', async (club) => {
  const tab = await club.stranger('');
  const policy = (await tab.page.reload())?.headers()['content-security-policy'];
  assert.match(policy ?? '', /default-src 'none'/);
  assert.match(policy ?? '', /require-trusted-types-for 'script'/);
  assert.doesNotMatch(policy ?? '', /unsafe/);
});

scenario('a refusal appears beside the field that caused it', async (club) => {
  await club.program('taken');
  const tab = await club.stranger('new/tictactoe');
  for (const [name, refusal] of /** @type {const} */ ([
    [MARKUP, /name/],
    ['Taken', /taken|use/],
  ])) {
    await tab.fill('Your name', name);
    await tab.press('Play');
    await tab.sees(refusal, 'form .problem');
  }
  await tab.logIn('ada');

  await tab.page.getByText('More settings').click();
  await tab.fill('Line', 7);
  await tab.page.getByText('More settings').click();
  await tab.press('Play');
  await tab.sees(/line/i, '.field:has([aria-invalid=true]) .problem');
  await tab.fill('Line', '');
  await tab.press('Play');
  await tab.fill('Type a move', 'z9');
  await tab.press('Move');
  await tab.sees(/./, 'form:has-text("Type a move") .problem');
  await tab.fill('Type a move', ' 2,2 ');
  await tab.press('Move');
  await tab.sees('b2', '.moves');
});

void test('the whole page is under 150 KB compressed', () => {
  const names = readdirSync('client/web', { recursive: true, encoding: 'utf8' });
  const files = names
    .filter((name) => name.includes('.'))
    .map((name) => readFileSync(join('client/web', name)));
  const bytes = files.reduce((sum, file) => sum + gzipSync(file).length, 0);
  assert.ok(names.includes('index.html') && bytes < 150000, `It is ${bytes} bytes`);
});
