// Draws a row zone, whose items are cards or dice.

import { h } from '../base/dom.js';
import { joined } from '../base/words.js';
import { tint } from './grid.js';
import { pickable } from './picker.js';
import { plain } from './pieces.js';
/** @import {Item, RowZone} from '../session/protocol.js' */
/** @import {Picker} from './picker.js' */

/** For each face, its pips among nine places. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @type {Record<string, string | undefined>} */
const SUITS = { '♣': 'clubs', '♦': 'diamonds', '♥': 'hearts', '♠': 'spades' };

/** @param {number[]} pips */
function dieFace(pips) {
  return h(
    'svg',
    { viewBox: '0 0 100 100', 'aria-hidden': true },
    pips.map((at) =>
      h('circle', { cx: 26 + 24 * (at % 3), cy: 26 + 24 * Math.floor(at / 3), r: 9.5 }),
    ),
  );
}

/** @param {Item} item @param {RowZone} zone */
function lookOf({ text, glyph = text }, zone) {
  const pips = /\b(die|dice)\b/i.test(zone.label) && PIPS[Number(text) - 1];
  if (pips) return { kind: 'die', name: text, face: dieFace(pips) };
  if (!text) return { kind: 'card back', name: 'face down', face: null };
  const suit = SUITS[glyph.slice(-1)];
  if (!suit)
    return {
      kind: 'card',
      name: text,
      face: h('span.centre', { class: glyph.length > 2 && 'long' }, plain(glyph)),
    };
  const [rank, pip] = [glyph.slice(0, -1), plain(glyph.slice(-1))];
  const face = [rank && h('span.corner', {}, rank, h('br'), pip), h('span.centre', {}, pip)];
  return { kind: 'card', name: joined([rank, suit], ' of '), face };
}

/** @param {Item} item @param {RowZone} zone @param {Picker} picker @param {string} key */
export function drawItem(item, zone, picker, key) {
  const { kind, name, face } = lookOf(item, zone);
  const classes = [kind, tint(item.color)];
  if (!item.word) return h('div', { key, class: classes, role: 'img', 'aria-label': name }, face);
  const props = pickable(picker, item.word, item.text ? name : `${zone.label}, ${name}`);
  return h('button', { ...props, key, class: [...classes, ...props.class] }, face);
}

/** @param {RowZone} zone @param {Picker} picker */
export function drawRow(zone, picker) {
  // Keyed by what they show, so that only an item that is new is dealt in.
  const seen = new Map();
  const items = zone.items.map((item) => {
    const face = `${item.text} ${item.color}`;
    seen.set(face, (seen.get(face) ?? 0) + 1);
    return drawItem(item, zone, picker, `${face} ${seen.get(face)}`);
  });
  const offers = zone.items.some(({ word }) => word && picker.pick.next.has(word));
  return h(
    'div.row',
    {
      key: zone.label,
      class: [zone.secret && 'hand', picker.pick.next.size > 0 && (offers ? 'offering' : 'spent')],
      role: 'group',
      'aria-label': zone.label,
    },
    h('div.items', {}, items.length > 0 ? items : h('div.card.gap')),
    h('span.zone-label', { 'aria-hidden': true }, zone.label),
  );
}
