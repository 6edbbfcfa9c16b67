// What every zone needs in order to offer the words of a move.

import { joined } from '../base/words.js';
import { Pick } from './pick.js';

/**
 * @typedef {object} Picker
 * @property {Pick} pick
 * @property {string[]} hinted The words of a move to point out
 * @property {(word: string) => void} choose
 */

/**
 * For a position that is only looked at.
 * @type {Picker}
 */
export const ONLOOKER = { pick: new Pick([]), hinted: [], choose() {} };

/**
 * The props of a button that stands for a word.
 * @param {Picker} picker
 * @param {string | undefined} word
 * @param {string} label
 */
export function pickable({ pick, hinted, choose }, word = '', label) {
  const [legal, picked] = [pick.next.has(word), pick.words.includes(word)];
  return {
    class: [legal && 'legal', picked && 'picked', hinted.includes(word) && 'hinted'],
    'aria-label': joined([label, picked && 'chosen', legal && 'playable'], ', '),
    'data-word': word || undefined,
    onclick: word ? () => choose(word) : undefined,
  };
}
