// Chooses a clock: one of the usual ones, or any other by its numbers.

import { h } from '../base/dom.js';
import { describeClock } from '../session/catalog.js';
import { select } from './controls.js';
/** @import {Clock} from '../session/protocol.js' */

/** @type {Clock[]} */
const USUAL = [
  { seconds: 60 },
  { seconds: 180, increment: 2 },
  { seconds: 300, increment: 3 },
  { seconds: 600 },
  { seconds: 900, increment: 10 },
  { per_move: 30 },
  { days: 1 },
  { days: 3 },
  { days: 7 },
];

/**
 * Each kind of clock, with its numbers and their labels.
 * @type {{text: string, start: Clock, parts: [keyof Clock, string][]}[]}
 */
const KINDS = [
  {
    text: 'Other time for each side…',
    start: { seconds: 1200, increment: 0 },
    parts: [
      ['seconds', 'Seconds each'],
      ['increment', 'Added by a move'],
    ],
  },
  {
    text: 'Other seconds a move…',
    start: { per_move: 60 },
    parts: [['per_move', 'Seconds a move']],
  },
  { text: 'Other days a move…', start: { days: 2 }, parts: [['days', 'Days a move']] },
];

/**
 * @param {Clock | undefined} clock
 * @param {(clock: Clock | undefined) => void} set
 * @param {string} id
 */
export function clockControl(clock, set, id) {
  const isUsual = !clock || USUAL.includes(clock);
  const kind = isUsual ? undefined : KINDS.find(({ parts }) => parts[0][0] in clock);
  /** @type {Map<string, Clock | undefined>} */
  const offered = new Map([[describeClock({}), undefined]]);
  for (const usual of USUAL) offered.set(describeClock(usual), usual);
  for (const { text, start } of KINDS) offered.set(text, start);

  const number = (/** @type {[keyof Clock, string]} */ [part, label]) =>
    h(
      'label',
      { key: part },
      label,
      h('input', {
        type: 'number',
        inputmode: 'numeric',
        min: 0,
        required: part !== 'increment',
        value: clock?.[part] ?? '',
        oninput: (/** @type {{target: HTMLInputElement}} */ { target }) =>
          set({ ...clock, [part]: target.value ? Number(target.value) : undefined }),
      }),
    );
  return [
    select(
      'Clock',
      kind?.text ?? describeClock(clock ?? {}),
      [...offered.keys()].map((text) => [text, text]),
      (text) => set(offered.get(text)),
      id,
    ),
    kind && h('div.clock-parts', {}, kind.parts.map(number)),
  ];
}
