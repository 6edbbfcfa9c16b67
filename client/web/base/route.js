// Addresses are fragments, such as #/room/ab12cd, so that private codes stay out of logs.

/** @param {(string | number)[]} parts */
export function href(...parts) {
  return `#/${parts.map(encodeURIComponent).join('/')}`;
}

/** @param {(string | number)[]} parts */
export function go(...parts) {
  location.hash = href(...parts);
}

/**
 * Like `go`, but Back will skip the present address.
 * @param {(string | number)[]} parts
 */
export function goInstead(...parts) {
  location.replace(href(...parts));
}

/** @param {string} fragment */
export function partsOf(fragment) {
  try {
    return fragment.split('/').slice(1).filter(Boolean).map(decodeURIComponent);
  } catch {
    return [fragment];
  }
}

/** @param {string[]} parts */
export function isAt(...parts) {
  const here = partsOf(location.hash);
  return parts.every((part, index) => part.toLowerCase() === here[index]?.toLowerCase());
}

/**
 * The whole address, to give to someone else.
 * @param {string[]} parts
 */
export function linkTo(...parts) {
  return new URL(href(...parts), location.href).href;
}
