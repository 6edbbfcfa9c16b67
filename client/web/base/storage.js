// What the browser remembers between visits. Where it refuses to, this visit still remembers.

/** @typedef {'token' | 'name' | 'theme' | 'sound' | 'opponent' | 'wins'} Key */

/** @type {Map<Key, string>} */
const unstored = new Map();

/** @param {Key} key */
export function recall(key) {
  try {
    return unstored.get(key) ?? localStorage.getItem(`bgserver.${key}`) ?? '';
  } catch {
    return '';
  }
}

/** @param {Key} key @param {string} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`bgserver.${key}`, value);
  } catch {
    unstored.set(key, value);
  }
}
