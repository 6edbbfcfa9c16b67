// A form whose fields are described as the server describes options and settings.

import { h } from '../base/dom.js';
import { caption } from '../base/words.js';
import { attempt, isBusy, problem, refusalAt } from './attempt.js';
import { clockControl } from './clock-control.js';
import { select } from './controls.js';
/** @import {Child, Children, Props} from '../base/dom.js' */
/** @import {Option, Values} from '../session/protocol.js' */

/**
 * `labels` are those of `choices`, and `props` go to the input.
 * @typedef {Partial<Option> & {name: string, label?: string, labels?: string[],
 *   props?: Props}} Field
 * @typedef {(field: Field, value: any, set: (value: any) => void, props: Props) => Child} Control
 * @typedef {{target: HTMLInputElement}} Edit
 */

/**
 * By a field's type.
 * @type {Record<string, Control>}
 */
const CONTROLS = {
  text: (field, value, set, props) =>
    h('input', {
      maxlength: 500,
      ...props,
      value: value ?? '',
      oninput: (/** @type {Edit} */ { target }) => set(target.value || undefined),
    }),
  int: ({ min, max }, value, set, props) =>
    h('input', {
      ...props,
      type: 'number',
      inputmode: 'numeric',
      min,
      max,
      value: value ?? '',
      oninput: (/** @type {Edit} */ { target }) =>
        set(target.value ? Number(target.value) : undefined),
    }),
  bool: (field, value, set, props) =>
    h('input', {
      ...props,
      type: 'checkbox',
      role: 'switch',
      checked: value ?? field.default ?? false,
      onchange: (/** @type {Edit} */ { target }) => set(target.checked),
    }),
  choice: ({ name, choices = [], labels, default: usual }, value, set, { id }) =>
    select(
      name,
      value ?? usual ?? choices[0],
      choices.map((choice, index) => [choice, labels?.[index] ?? caption(choice)]),
      set,
      id,
    ),
  clock: (field, value, set, { id }) => clockControl(value, set, id),
  time: (field, value, set, props) =>
    h('input', {
      ...props,
      type: 'datetime-local',
      oninput: (/** @type {Edit} */ { target }) =>
        set(target.value ? Date.parse(target.value) / 1000 : undefined),
    }),
};

let formCount = 0;

export class Form {
  #id = `form${++formCount}`;
  /**
   * The fields of this drawing.
   * @type {Set<string | undefined>}
   */
  #shown = new Set();

  /** @param {Values} [values] Only what has been set, so that the server's defaults hold */
  constructor(values = {}) {
    this.values = values;
  }

  /**
   * A choice that is no longer offered counts as none.
   * @param {Field} field
   */
  #valueOf({ name, choices }) {
    return !choices || choices.includes(this.values[name]) ? this.values[name] : undefined;
  }

  /**
   * The values of those fields that have one.
   * @param {Field[]} fields
   * @returns {Values}
   */
  valuesOf(fields) {
    const set = fields.filter((field) => this.#valueOf(field) !== undefined);
    return Object.fromEntries(set.map(({ name }) => [name, this.values[name]]));
  }

  /** @param {Field} field */
  field(field) {
    const { name, type = 'text', help, follows } = field;
    const id = `${this.#id}-${name}`;
    const isRefused = refusalAt(this)?.field === name;
    const usual = (follows && this.values[follows]) ?? field.default;
    const props = {
      id,
      placeholder: usual || undefined,
      'aria-describedby': `${id}-help`,
      'aria-invalid': isRefused,
      ...field.props,
    };
    const control = CONTROLS[type] ?? CONTROLS.text;
    this.#shown.add(name);
    return h(
      'div.field',
      { key: name, class: `${type}-field` },
      h('label', { for: id }, field.label ?? caption(name)),
      control(field, this.#valueOf(field), (value) => (this.values[name] = value), props),
      h('div.help', { id: `${id}-help` }, help, isRefused && problem(this)),
    );
  }

  /** @param {Field[]} fields */
  fields(fields) {
    return (
      fields.length > 0 &&
      h(
        'div.fields',
        {},
        fields.map((field) => this.field(field)),
      )
    );
  }

  /**
   * Fields that most people leave alone, which unfold if one is refused.
   * @param {Field[]} fields
   */
  folded(fields) {
    const isRefused = fields.some(({ name }) => name === refusalAt(this)?.field);
    const drawn = (/** @type {HTMLDetailsElement} */ details) => (details.open ||= isRefused);
    return (
      fields.length > 0 &&
      h('details', { drawn }, h('summary', {}, 'More settings'), this.fields(fields))
    );
  }

  /** @param {string} verb @param {() => unknown} submit @param {Children} children */
  draw(verb, submit, ...children) {
    const isShownByField = this.#shown.has(refusalAt(this)?.field);
    this.#shown.clear();
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      void attempt(this, submit);
    };
    // The browser cannot point at a wrong field while it is folded away.
    const mount = (/** @type {Element} */ form) =>
      form.addEventListener(
        'invalid',
        ({ target }) =>
          /** @type {Element} */ (target).closest('details')?.setAttribute('open', ''),
        true,
      );
    return h(
      'form',
      { key: this.#id, onsubmit, mount },
      children,
      h('button.primary', { type: 'submit', class: isBusy(this) && 'busy' }, verb),
      !isShownByField && problem(this),
    );
  }
}
