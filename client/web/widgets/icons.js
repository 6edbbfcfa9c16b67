// Line icons, each one path on a square of 24 units.

import { h } from '../base/dom.js';

const PATHS = {
  play: 'M4 4h7v7H4zM13 13h7v7h-7zM13.5 4.5l6 6M19.5 4.5l-6 6M7.5 13a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7',
  people:
    'M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2.5 20c0-8 13-8 13 0M16 4.5c3.5 1 3.5 5 0 6M18 14.5c2.5 1 3.5 3 3.5 5.5',
  person: 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4.5 21c0-8 15-8 15 0',
  trophy:
    'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 4 1.5 5 4 5.5M17 6h3.5c0 4-1.5 5-4 5.5M12 15v5M8 20h8',
  clock: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3.5 2',
  chart: 'M5 20v-8M12 20V4M19 20V9',
  computer: 'M5 8h14v11H5zM12 8V4M9.5 12.5v2M14.5 12.5v2M2 12v3M22 12v3',
  screen: 'M3 5h18v11H3zM8 20h8M12 16v4',
  search: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5l5 5',
  link: 'M9.5 14.5l5-5M11 6.5l1.5-1.5a4.5 4.5 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.5 4.5 0 0 1 5 12.5L6.5 11',
  book: 'M12 6C9.5 4 6 4 3 5v14c3-1 6.5-1 9 1 2.5-2 6-2 9-1V5c-3-1-6.5-1-9 1v14',
  bulb: 'M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
  flag: 'M5 21V4h14l-3 4.5 3 4.5H5',
  undo: 'M8 5L4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  equal: 'M5 9h14M5 15h14',
  exit: 'M10 4H4v16h6M15 8l4 4-4 4M19 12H9',
  close: 'M6 6l12 12M18 6L6 18',
  download: 'M12 4v11M7.5 11l4.5 4.5 4.5-4.5M4 20h16',
  send: 'M5 12h14M13 6l6 6-6 6',
  plus: 'M12 5v14M5 12h14',
  first: 'M6 5v14M18 5l-7 7 7 7',
  previous: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  last: 'M18 5v14M6 5l7 7-7 7',
};

/** @typedef {keyof typeof PATHS} Icon */

/** @param {Icon} name */
export function icon(name) {
  return h(
    'svg.icon',
    { viewBox: '0 0 24 24', 'aria-hidden': true },
    h('path', { d: PATHS[name] }),
  );
}
