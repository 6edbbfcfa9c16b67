// A person at the page. It also notes what the page must never do: throw, break its
// Content-Security-Policy, or fetch from elsewhere.

import assert from 'node:assert/strict';
import { until } from './waiting.js';
/** @import {Page} from 'playwright-core' */
/** @import {State} from '../../../client/web/session/protocol.js' */

export class Tab {
  /** @type {string[]} */
  faults = [];
  /**
   * The last that the server sent to this tab.
   * @type {State | undefined}
   */
  state;

  /** @param {Page} page @param {string} url */
  constructor(page, url) {
    this.page = page;
    this.url = url;
    page.on('pageerror', (error) => this.faults.push(error.stack ?? error.message));
    page.on('console', (message) => {
      const isLostLink = message.text().startsWith('WebSocket connection');
      if (message.type() === 'error' && !isLostLink) this.faults.push(message.text());
    });
    page.on(
      'request',
      (request) =>
        request.url().includes(url.slice(0, -1)) || this.faults.push(`Fetched ${request.url()}`),
    );
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => {
        const message = JSON.parse(String(payload));
        if (message.type === 'state') this.state = message;
      }),
    );
  }

  /** @param {string} address What follows `#/` */
  async go(address) {
    await this.page.goto(`${this.url}#/${address}`);
  }

  /** @param {string} name */
  async logIn(name) {
    await this.fill('Your name', name);
    await this.press('Play');
    await this.page.getByRole('link', { name: `${name}: your account` }).waitFor();
  }

  /**
   * The last part of the address, once it is at such a screen.
   * @param {string} screen
   */
  async idAt(screen) {
    await this.page.waitForURL(new RegExp(`#/${screen}/`));
    return this.page.url().split('/').at(-1) ?? '';
  }

  /**
   * Clicks a button, that of a dialog if one is open.
   * @param {string} name
   */
  async press(name) {
    const scope = (await this.page.locator('dialog').count())
      ? this.page.locator('dialog')
      : this.page;
    await scope.getByRole('button', { name, exact: true }).click();
  }

  /**
   * Presses a button, and agrees to the question that it raises.
   * @param {string} name
   * @param {string} [answer]
   */
  async confirm(name, answer = name) {
    await this.press(name);
    await this.page.locator('dialog').waitFor();
    await this.press(answer);
  }

  /** @param {string} name */
  async follow(name) {
    await this.page.getByRole('link', { name, exact: true }).first().click();
  }

  /** @param {string} label @param {string | number} value */
  async fill(label, value) {
    await this.page.getByLabel(label, { exact: true }).fill(String(value));
  }

  /** @param {string} label @param {string} choice */
  async choose(label, choice) {
    await this.page.getByLabel(label, { exact: true }).first().selectOption({ label: choice });
  }

  /** @param {string} text */
  async say(text) {
    await this.fill('Message', text);
    await this.press('Send');
  }

  /**
   * Waits for text that the eye can see.
   * @param {string | RegExp} text
   * @param {string} [within] A selector
   */
  async sees(text, within = 'body') {
    await this.page
      .locator(within)
      .getByText(text)
      .and(this.page.locator(':not(.unseen *)'))
      .first()
      .waitFor();
  }

  /**
   * What a screen reader says of the cell for a word.
   * @param {string} word
   */
  cell(word) {
    return this.page.locator(`.cell[data-word="${word}"]`).first().getAttribute('aria-label');
  }

  /**
   * Clicks with the mouse on whatever offers a word. Many times quicker than a locator.
   * @param {string} word
   */
  async pick(word) {
    const { x, y } = await until(`something to click for ${word}`, () =>
      this.page.evaluate((word) => {
        const element = document.querySelector(`.legal[data-word="${word}"]`);
        element?.scrollIntoView({ block: 'center' });
        const box = element?.getBoundingClientRect();
        return box && { x: box.left + box.width / 3, y: box.top + box.height / 2 };
      }, word),
    );
    await this.page.mouse.click(x, y);
  }

  /** Waits until the page shows a position in which it must move, or the round's end. */
  async turn() {
    return until('a turn', async () => {
      const { state } = this;
      if (!state?.legal && !state?.result) return undefined;
      const drawn = await this.page.evaluate(() =>
        document.querySelector('.stage')?.getAttribute('data-seq'),
      );
      return drawn === String(state.seq) && state;
    });
  }

  /**
   * Waits for its turn, and makes a move by clicks.
   * @param {string} move
   */
  async play(move) {
    const { seq } = await this.turn();
    for (const word of move.split(' ')) await this.pick(word);
    await until(`${move} to be made`, () => this.state?.seq !== seq);
  }

  /**
   * Plays legal moves, picked by a seed, until the round ends or `most` are made.
   * @param {number} [most]
   */
  async playOn(most = Infinity, seed = 1) {
    for (let made = 0; made < most; made++) {
      const { legal } = await this.turn();
      if (!legal) break;
      seed = (seed * 48271) % 2147483647;
      await this.play(legal[seed % legal.length]);
    }
  }

  async assertFitsWidth() {
    const excess = await this.page.evaluate(
      () => document.documentElement.scrollWidth - innerWidth,
    );
    assert.ok(excess <= 0, `${this.page.url()} is ${excess} px too wide`);
  }
}
