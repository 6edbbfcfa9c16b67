// One WebSocket to the server: matches replies to requests, notices a dead link, and dials again.

/** @import {Values} from './protocol.js' */

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 5000;
const PING_EVERY_MS = 20000;
const PATIENCE_MS = 10000;

/** After these the person must decide, or two tabs would replace each other for ever. */
const FINAL_BYES = new Set(['replaced', 'kicked', 'banned', 'too_long', 'bad_request']);

/** An `error` reply, or the want of any reply. */
export class Refusal extends Error {
  /** @param {Values} reply */
  constructor({ code, message, field }) {
    super(message);
    /** @type {string} */
    this.code = code;
    /** @type {string | undefined} */
    this.field = field;
  }
}

/** @param {unknown} error @param {string[]} codes */
export function isRefusal(error, ...codes) {
  return error instanceof Refusal && codes.includes(error.code);
}

/**
 * @typedef {object} Listener
 * @property {() => void} opened The server has said hello
 * @property {(bye?: Values) => void} closed With a `bye`, if it is final
 * @property {(event: Values) => void} heard
 */

export class Connection {
  #url;
  #listener;
  /** @type {WebSocket | undefined} */
  #socket;
  /**
   * Replies come in order.
   * @type {{resolve(ok: any): void, reject(why: Refusal): void}[]}
   */
  #waiting = [];
  #failures = 0;
  #stopped = false;
  /** Until the next dial, the next ping, or the end of patience. */
  #timer = 0;

  /** @param {URL} url @param {Listener} listener */
  constructor(url, listener) {
    this.#url = url;
    this.#listener = listener;
  }

  dial() {
    this.#stopped = false;
    this.#socket ??= new WebSocket(this.#url);
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#socket.onclose = () => this.drop();
    this.#after(PATIENCE_MS, () => this.drop());
  }

  /** Tries the link at once, as when a phone wakes. */
  check() {
    if (this.#stopped) return;
    if (!this.#socket) return this.dial();
    // If the ping fails, the link has been dropped already.
    this.request('ping').catch(() => {});
    this.#after(PATIENCE_MS, () => this.drop());
  }

  /** Says that the link has proved good, so that the next loss is retried promptly. */
  trust() {
    this.#failures = 0;
  }

  /** @param {Values} [finalBye] Without one, it dials again after a pause */
  drop(finalBye) {
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
    const message = 'The connection was lost before the server answered.';
    for (const { reject } of this.#waiting.splice(0))
      reject(new Refusal({ code: 'offline', message }));

    this.#stopped = Boolean(finalBye);
    const pauseMs = Math.min(FIRST_PAUSE_MS * 2 ** this.#failures++, LONGEST_PAUSE_MS);
    if (finalBye) clearTimeout(this.#timer);
    else this.#after(pauseMs * (0.5 + Math.random()), () => this.dial());
    this.#listener.closed(finalBye);
  }

  /** @param {string} type @param {Values} [fields] @returns {Promise<any>} */
  request(type, fields) {
    return new Promise((resolve, reject) => {
      if (this.#socket?.readyState !== WebSocket.OPEN)
        throw new Refusal({ code: 'offline', message: 'Not sent: there is no connection.' });
      this.#socket.send(JSON.stringify({ type, ...fields }));
      this.#waiting.push({ resolve, reject });
    });
  }

  /** @param {Values} message */
  #receive(message) {
    this.#after(PING_EVERY_MS, () => this.check());
    if (message.type === 'hello') this.#listener.opened();
    else if (message.type === 'ok') this.#waiting.shift()?.resolve(message);
    else if (message.type === 'error') this.#waiting.shift()?.reject(new Refusal(message));
    else if (message.type === 'bye') this.drop(FINAL_BYES.has(message.code) ? message : undefined);
    else this.#listener.heard(message);
  }

  /** @param {number} ms @param {() => void} action */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
