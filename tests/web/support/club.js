// A server, and everyone who comes to it in one test.

import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { Program } from './program.js';
import { built, Server } from './server.js';
import { Tab } from './tab.js';
import { Terminal } from './terminal.js';
import { PATIENCE_MS } from './waiting.js';
/** @import {Browser, BrowserContext, BrowserContextOptions} from 'playwright-core' */

/** @type {BrowserContextOptions} */
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
/** @type {BrowserContextOptions} */
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

export const PASSWORD = 'correct horse';

/** @param {string} program */
export function onPath(program) {
  return process.env.PATH?.split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);
}

export function launchBrowser() {
  return chromium.launch({ executablePath: onPath('chromium'), args: ['--disable-gpu'] });
}

export class Club {
  server = new Server();
  /** @type {Tab[]} */
  #tabs = [];
  /** @type {{close(): unknown}[]} */
  #guests = [];
  #browser;

  /** @param {Browser} browser */
  constructor(browser) {
    this.#browser = browser;
  }

  /**
   * A browser that has never been here.
   * @param {string} address
   * @param {BrowserContextOptions} [device]
   */
  async stranger(address, device = PHONE) {
    const context = await this.#browser.newContext({ reducedMotion: 'reduce', ...device });
    context.setDefaultTimeout(PATIENCE_MS);
    this.#guests.push(context);
    return this.tabIn(context, address);
  }

  /** @param {BrowserContext} context @param {string} address */
  async tabIn(context, address) {
    const tab = new Tab(await context.newPage(), this.server.url);
    this.#tabs.push(tab);
    await tab.go(address);
    return tab;
  }

  /** @param {string} name @param {string} [address] @param {BrowserContextOptions} [device] */
  async person(name, address = '', device = PHONE) {
    const tab = await this.stranger(address, device);
    await tab.logIn(name);
    return tab;
  }

  /**
   * A person with an account.
   * @param {string} name
   * @param {BrowserContextOptions} [device]
   */
  async member(name, device) {
    const tab = await this.person(name, 'account', device);
    await tab.fill('Password', PASSWORD);
    await tab.press('Create the account');
    await tab.sees('Member');
    return tab;
  }

  /** @param {string} name */
  async program(name) {
    const program = new Program(this.server.port);
    this.#guests.push(program);
    await program.ask('login', { name });
    return program;
  }

  /** @param {'telnet' | 'bgclient'} client @param {string} name */
  async terminal(client, name) {
    const { port, folder } = this.server;
    const terminal =
      client === 'telnet'
        ? new Terminal('telnet', ['127.0.0.1', `${port}`], folder)
        : new Terminal(built('bgclient'), ['--line', `127.0.0.1:${port}`], folder);
    this.#guests.push(terminal);
    if (client === 'telnet') {
      await terminal.sees(/Press Enter/);
      terminal.type('');
      await terminal.sees(/name/i);
    }
    terminal.type(name);
    return terminal;
  }

  async close() {
    for (const guest of this.#guests) await guest.close();
    await this.server.close();
    assert.deepEqual(
      this.#tabs.flatMap(({ faults }) => faults),
      [],
    );
  }
}
