// The latest chat of this visit: the lobby's, the rooms' and direct messages.

import { on, session } from './session.js';
/** @import {Chat} from './protocol.js' */

const MOST_LINES = 500;

/** @type {(Chat & {serial: number})[]} */
let lines = [];
let serial = 0;

/**
 * A room, a person, or with neither the lobby.
 * @typedef {{room?: string, name?: string}} Channel
 */

/** @param {Channel} channel */
export function linesIn({ room, name }) {
  const partnerOf = (/** @type {Chat} */ { from, to }) => to && (from === session.name ? to : from);
  return lines.filter((line) => line.room === room && partnerOf(line) === name);
}

on('chat', (line) => (lines = [...lines.slice(1 - MOST_LINES), { ...line, serial: serial++ }]));
on('exited', () => (lines = []));
