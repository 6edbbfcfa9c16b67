// What the shell needs of a screen. Only the type checker reads this.

/** @import {Child} from '../base/dom.js' */

/**
 * @typedef {object} Screen
 * @property {() => string} title
 * @property {() => Child} draw
 * @property {(isInvited: boolean) => Promise<unknown>} [load] Called on arrival and after every
 *   reconnection; a refusal is shown in place of the screen. `isInvited` is true for someone who
 *   came by this screen's link and has just given their name
 * @property {boolean} [fillsPhone] Whether a phone should hide its navigation bar
 */

/**
 * Makes a screen from the rest of its address. `leaving` is aborted when the person moves on.
 * @typedef {new (parts: string[], leaving: AbortSignal) => Screen} Opener
 */

export {};
