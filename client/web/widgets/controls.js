// The small parts from which every screen is made.

import { h } from '../base/dom.js';
import { href } from '../base/route.js';
import { attempt, problem } from './attempt.js';
import { icon } from './icons.js';
/** @import {Child, Children} from '../base/dom.js' */
/** @import {Paged} from '../session/paged.js' */
/** @import {Icon} from './icons.js' */

/**
 * `look` is a list of classes; with `bare` in it, only the icon shows.
 * @typedef {{icon?: Icon, look?: string}} Style
 */

/** @param {string} label @param {Style} style */
function face(label, style) {
  const bare = style.look?.includes('bare');
  const props = {
    key: label,
    class: style.look,
    'aria-label': bare ? label : undefined,
    title: bare && label,
  };
  return { props, children: [style.icon && icon(style.icon), !bare && label] };
}

/** @param {string} label @param {() => unknown} onclick @param {Style} [style] */
export function button(label, onclick, style = {}) {
  const { props, children } = face(label, style);
  return h('button', { ...props, type: 'button', onclick }, children);
}

/**
 * A button that asks the server, whose refusal is shown by `problem(place)`.
 * @param {unknown} place
 * @param {string} label
 * @param {() => unknown} action
 * @param {Style} [style]
 */
export function actionButton(place, label, action, style) {
  return button(label, () => attempt(place, action), style);
}

/** @param {string} label @param {string} address @param {Style} [style] */
export function linkButton(label, address, style = {}) {
  const { props, children } = face(label, style);
  return h('a.button', { ...props, href: address }, children);
}

/**
 * A built-in bot's name has a space, and no page of its own.
 * @param {string} name
 */
export function personLink(name) {
  return name.includes(' ') ? name : h('a.person', { href: href('player', name) }, name);
}

/** @param {string} title @param {Children} children */
export function panel(title, ...children) {
  return h('section.panel', { 'aria-label': title, tabindex: -1 }, h('h2', {}, title), children);
}

/** @param {Child} title @param {Child} [subtitle] @param {Children} actions */
export function heading(title, subtitle, ...actions) {
  return h(
    'div.heading',
    {},
    h('div', {}, h('h1', {}, title), subtitle && h('p.muted', {}, subtitle)),
    actions.length > 0 && h('div.buttons', {}, actions),
  );
}

/** @param {string} text @param {string | false} [look] */
export function badge(text, look) {
  return h('span.badge', { class: look }, text);
}

/** @param {string} text */
export function nothing(text) {
  return h('p.nothing', {}, text);
}

export function loading() {
  return h('p.nothing.loading', {}, 'Loading…');
}

/**
 * One line of a list.
 * @param {string} key
 * @param {Child} title
 * @param {Child} detail
 * @param {Children} actions
 */
export function entry(key, title, detail, ...actions) {
  return h(
    'li.entry',
    { key },
    h('div.entry-text', {}, h('strong', {}, title), detail && h('span.muted', {}, detail)),
    h('div.buttons', {}, actions),
    problem(key),
  );
}

/**
 * @template Entry
 * @param {Paged<Entry>} paged
 * @param {string} ifEmpty
 * @param {(entry: Entry) => Child} draw
 */
export function pagedList(paged, ifEmpty, draw) {
  if (!paged.entries) return loading();
  return [
    paged.entries.length > 0 ? h('ul.entries', {}, paged.entries.map(draw)) : nothing(ifEmpty),
    paged.next && actionButton(paged, 'Show more', () => paged.more()),
    problem(paged),
  ];
}

/**
 * A table that scrolls sideways if it must.
 * @param {string} label
 * @param {Child[]} heads
 * @param {Child[][]} rows
 */
export function table(label, heads, rows) {
  return h(
    'div.scrolls',
    { tabindex: 0, role: 'group', 'aria-label': label },
    h(
      'table',
      {},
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
        rows.map((cells) =>
          h(
            'tr',
            {},
            cells.map((cell) => h('td', {}, cell)),
          ),
        ),
      ),
    ),
  );
}

/**
 * Links of which one is the present address.
 * @param {string} label
 * @param {{text: string, address: string, current: boolean, icon?: Icon}[]} links
 */
export function tabs(label, links) {
  return h(
    'nav.tabs',
    { 'aria-label': label },
    links.map((link) =>
      h(
        'a',
        { href: link.address, 'aria-current': link.current ? 'page' : undefined },
        link.icon && icon(link.icon),
        link.text,
      ),
    ),
  );
}

/**
 * A list to choose from.
 * @param {string} label
 * @param {string} value
 * @param {[string, string][]} choices Each a value and its text
 * @param {(value: string) => unknown} choose
 * @param {string} [id] That of a visible label's control
 */
export function select(label, value, choices, choose, id) {
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => choose(target.value);
  return h(
    'select',
    { id, value, onchange, 'aria-label': id ? undefined : label },
    choices.map(([choice, text]) => h('option', { key: choice, value: choice }, text)),
  );
}
