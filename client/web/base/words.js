// Numbers, lists and times in English.

export const MINUTE_S = 60;
const HOUR_S = 60 * MINUTE_S;
const DAY_S = 24 * HOUR_S;

/**
 * `team_size` becomes `Team size`.
 * @param {string} name
 */
export function caption(name) {
  return name.charAt(0).toUpperCase() + name.slice(1).replace(/[_-]/g, ' ');
}

/** @param {number} number @param {string} noun */
export function count(number, noun) {
  return `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;
}

/** @param {string[]} names */
export function listOf(names) {
  return new Intl.ListFormat('en-GB').format(names);
}

/**
 * Joins the parts that are there.
 * @param {unknown[]} parts
 */
export function joined(parts, separator = ' · ') {
  return parts.filter(Boolean).join(separator);
}

/**
 * As a clock shows it: `4:07`, `1:04:07` or `2d 5h`.
 * @param {number} ms
 */
export function clockFace(ms) {
  const seconds = Math.ceil(Math.max(ms, 0) / 1000);
  const hours = Math.floor(seconds / HOUR_S);
  if (seconds >= DAY_S) return `${Math.floor(seconds / DAY_S)}d ${hours % 24}h`;
  const minutes = Math.floor((seconds % HOUR_S) / MINUTE_S);
  const padded = (/** @type {number} */ number) => String(number).padStart(2, '0');
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % MINUTE_S)}`;
}

/** @param {number} unixTime */
export function dateOf(unixTime) {
  return new Date(unixTime * 1000).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
}

/**
 * Such as `2½`.
 * @param {number} halves
 */
export function points(halves) {
  return halves === 1 ? '½' : `${Math.floor(halves / 2)}${halves % 2 ? '½' : ''}`;
}

/** @param {number} part @param {number} whole */
export function percent(part, whole) {
  return `${whole ? Math.round((100 * part) / whole) : 0}%`;
}

/** @param {number} rank Up to 20 */
export function ordinal(rank) {
  return `${rank}${['st', 'nd', 'rd'][rank - 1] ?? 'th'}`;
}

/**
 * What people call a move, counted from 1: `17`, or where they count in pairs also `17…`.
 * @param {number} move
 * @param {{ply?: number} | undefined} view Of any position of the round
 * @param {number} made How many moves had been made in that position
 */
export function moveNumber(move, view, made) {
  if (view?.ply === undefined) return `${move}`;
  const ply = view.ply - made + move;
  return `${Math.ceil(ply / 2)}${ply % 2 ? '' : '…'}`;
}
