// A program that speaks JSON lines over TCP: the page's opponent, and the tests' witness.

import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import { until } from './waiting.js';
/** @import {Values} from '../../../client/web/session/protocol.js' */

export class Program {
  /** @type {Values[]} */
  #heard = [];
  #socket;
  #lastId = 0;

  /** @param {number} port */
  constructor(port) {
    this.#socket = connect({ port, host: '127.0.0.1', noDelay: true });
    const lines = createInterface({ input: this.#socket });
    lines.on('line', (line) => this.#heard.push(JSON.parse(line)));
    // A server that is killed may reset the connection.
    lines.on('error', () => this.close());
  }

  /** @param {string} type @param {Values} [fields] */
  async ask(type, fields) {
    const id = ++this.#lastId;
    this.#socket.write(`${JSON.stringify({ type, id, ...fields })}\n`);
    const reply = await until(`a reply to ${type}`, () =>
      this.#heard.findLast((message) => message.id === id),
    );
    if (reply.type !== 'ok') throw new Error(`${type} was refused: ${reply.message}`);
    return reply;
  }

  /**
   * Waits until the latest event of a type fits.
   * @param {string} type
   * @param {(event: Values) => unknown} [fits]
   */
  latest(type, fits = () => true) {
    return until(`a fitting ${type} event`, () => {
      const event = this.#heard.findLast((message) => message.type === type);
      return event && fits(event) ? event : undefined;
    });
  }

  /**
   * Waits for its turn, and moves.
   * @param {string} move
   */
  async play(move) {
    const { room, seq } = await this.latest('state', ({ legal }) => legal);
    await this.ask('move', { room, move, seq });
    await this.latest('state', (state) => state.room !== room || state.seq > seq);
  }

  close() {
    this.#socket.destroy();
  }
}
