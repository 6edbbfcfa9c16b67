// Draws a table zone, and a view's values.

import { h } from '../base/dom.js';
import { tint } from './grid.js';
import { pickable } from './picker.js';
/** @import {TableZone, View} from '../session/protocol.js' */
/** @import {Picker} from './picker.js' */

/** @param {TableZone['rows'][number]} row @param {Picker} picker */
function drawTableRow({ cells: [first, ...rest], color, word }, picker) {
  const title = [color && h('span.dot', { class: tint(color) }), first];
  const offered = word && picker.pick.next.has(word);
  return h(
    'tr',
    {},
    h(
      'th',
      { scope: 'row' },
      offered ? h('button.small', pickable(picker, word, first), title) : title,
    ),
    rest.map((cell) => h('td', {}, cell)),
  );
}

/** @param {View} view @param {Picker} picker */
export function drawTables({ zones }, picker) {
  return zones
    .filter((zone) => zone.kind === 'table')
    .map(({ label, heads, rows }) =>
      h(
        'div.panel.zone-table',
        { tabindex: 0, role: 'group', 'aria-label': label ?? heads[0] },
        h(
          'table',
          {},
          label && h('caption', {}, label),
          h(
            'thead',
            {},
            h(
              'tr',
              {},
              heads.map((head) => h('th', { scope: 'col' }, head)),
            ),
          ),
          h(
            'tbody',
            {},
            rows.map((row) => drawTableRow(row, picker)),
          ),
        ),
      ),
    );
}

/** @param {View} view */
export function drawValues({ values }) {
  return (
    values &&
    h(
      'dl.values',
      {},
      values.map(({ label, text }) => h('div', {}, h('dt', {}, label), h('dd', {}, text))),
    )
  );
}
