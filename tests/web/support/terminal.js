// A person in line mode, through the real telnet or bgclient.

import { spawn } from 'node:child_process';
import { until } from './waiting.js';

export class Terminal {
  #process;
  #unread = '';

  /** @param {string} program @param {string[]} args @param {string} home */
  constructor(program, args, home) {
    const env = { ...process.env, TERM: 'dumb', XDG_DATA_HOME: home, XDG_STATE_HOME: home };
    this.#process = spawn(program, args, { env, stdio: ['pipe', 'pipe', 'ignore'] });
    this.#process.stdout.setEncoding('utf8').on('data', (text) => (this.#unread += text));
  }

  /** @param {string} line */
  type(line) {
    this.#process.stdin.write(`${line}\n`);
  }

  /**
   * Reads on until the output matches.
   * @param {RegExp} pattern
   */
  async sees(pattern) {
    const match = await until(
      () => `${pattern} in:\n${this.#unread}`,
      () => pattern.exec(this.#unread),
    );
    this.#unread = this.#unread.slice(match.index + match[0].length);
    return match;
  }

  close() {
    this.#process.kill('SIGKILL');
  }
}
