// The real bgserver, on loopback, with data of its own.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';

/** @param {string} name */
export const built = (name) => resolve(process.env.BUILD ?? 'build', name);

export class Server {
  /** The game's port and the page's. Both are kept across a restart. */
  port = 0;
  webPort = 0;
  folder = mkdtempSync(join(tmpdir(), 'bgserver-page-'));
  /** @type {import('node:child_process').ChildProcess | undefined} */
  #process;

  get url() {
    return `http://127.0.0.1:${this.webPort}/`;
  }

  async start() {
    const flags = [
      `--listen=127.0.0.1:${this.port}`,
      `--web=127.0.0.1:${this.webPort}`,
      `--data=${join(this.folder, 'data')}`,
      '--trust=127.0.0.1',
      '--log-level=error',
    ];
    const child = spawn(built('bgserver'), flags, { stdio: ['ignore', 'pipe', 'inherit'] });
    this.#process = child;
    /** @type {Record<string, number>} */
    const ports = {};
    for await (const line of createInterface({ input: child.stdout })) {
      const [, kind, port] = /^(web |)listening on .*:(\d+)$/.exec(line) ?? [];
      if (port) ports[kind ? 'webPort' : 'port'] = Number(port);
      if (ports.port && ports.webPort) return Object.assign(this, ports);
    }
    throw new Error('bgserver ended before it listened');
  }

  /** @param {NodeJS.Signals} signal */
  signal(signal) {
    this.#process?.kill(signal);
  }

  /** @param {NodeJS.Signals} signal */
  async stop(signal) {
    const child = this.#process;
    this.#process = undefined;
    if (child?.kill(signal)) await once(child, 'exit');
  }

  async close() {
    await this.stop('SIGKILL');
    rmSync(this.folder, { recursive: true });
  }
}
