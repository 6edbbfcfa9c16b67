// A list that the server gives a page at a time.

import { request } from './session.js';
/** @import {Values} from './protocol.js' */

/** @template Entry */
export class Paged {
  /**
   * Undefined until the first page has come.
   * @type {Entry[] | undefined}
   */
  entries;
  /** @type {string | undefined} */
  next;
  #hasGrown = false;
  #ask;

  /**
   * @param {string} type The request
   * @param {string} list Its reply's field
   * @param {Values} [fields]
   */
  constructor(type, list, fields) {
    this.#ask = async (/** @type {string | undefined} */ after) => {
      const reply = await request(type, { ...fields, after });
      this.next = reply.next;
      return /** @type {Entry[]} */ (reply[list]);
    };
  }

  async load() {
    this.entries = await this.#ask(undefined);
  }

  /** Loads the list again, unless that would lose pages that were asked for. */
  refresh() {
    if (!this.#hasGrown) this.load().catch(() => {});
  }

  async more() {
    this.#hasGrown = true;
    const page = await this.#ask(this.next);
    this.entries = [...(this.entries ?? []), ...page];
  }

  /**
   * Applies an event that replaces, adds or closes an entry.
   * @param {Entry & {closed?: boolean}} entry
   * @param {keyof Entry} id
   */
  update(entry, id) {
    if (!this.entries) return;
    const index = this.entries.findIndex((known) => known[id] === entry[id]);
    if (index >= 0) this.entries.splice(index, 1, ...(entry.closed ? [] : [entry]));
    // With pages still to come, a new entry belongs on the last of them.
    else if (!entry.closed && !this.next) this.entries.push(entry);
  }
}
