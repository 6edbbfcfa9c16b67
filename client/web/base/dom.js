// Describes the page as a tree of plain objects, and brings the document into line with it.
// A string in the tree only ever becomes a text node, so no user's text can turn into markup.

/**
 * Attributes, and besides them: `key`, which names a node among its siblings; `class`, a list in
 * which falsy entries are skipped; `vars`, CSS custom properties; `onEVENT` handlers; `mount`,
 * called with a new element; and `drawn`, called with the element after every drawing.
 * @typedef {Record<string, any>} Props
 * @typedef {{tag: string, props: Props, children: Child[]}} Tree
 * @typedef {Tree | string | number | false | null | undefined | Children} Child
 * @typedef {Child[]} Children
 * @typedef {{node: ChildNode, props: Props, children: Map<string, Drawn>}} Drawn
 */

const SVG = 'http://www.w3.org/2000/svg';
const NOT_ATTRIBUTES = new Set(['key', 'mount', 'drawn', 'value', 'checked']);

/**
 * @param {string} selector A tag and any classes, as in `button.primary`
 * @param {Props} [props]
 * @param {Children} children
 * @returns {Tree}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split('.');
  const names = classes.concat(props.class ?? []).filter(Boolean);
  return { tag, props: { ...props, class: names.join(' ') || undefined }, children };
}

/**
 * Names each child by its key or else its place, so that one which comes and goes shifts no other.
 * @param {Children} children
 * @param {string} path
 * @returns {[string, Tree | string][]}
 */
function identify(children, path = '') {
  return children.flatMap((child, index) => {
    if (Array.isArray(child)) return identify(child, `${path}${index}/`);
    if (!child && child !== 0) return [];
    if (typeof child !== 'object') return [[`${path}${index}`, String(child)]];
    return [[`${path}${child.tag}:${child.props.key ?? index}`, child]];
  });
}

export class Canvas {
  /** @type {Drawn} */
  #root;
  #afterEvent;
  /** @type {(() => void)[]} */
  #hooks = [];

  /**
   * @param {Element} element
   * @param {() => void} afterEvent Called after every handler
   */
  constructor(element, afterEvent) {
    this.#root = { node: element, props: {}, children: new Map() };
    this.#afterEvent = afterEvent;
  }

  /** @param {Children} children */
  draw(children) {
    const refuges = focusRefuges();
    this.#updateChildren(this.#root, children);
    if (document.activeElement === document.body)
      refuges.find((element) => element.isConnected)?.focus({ preventScroll: true });
    for (const hook of this.#hooks.splice(0)) hook();
  }

  /** @param {Drawn} parent @param {Children} children */
  #updateChildren(parent, children) {
    const element = /** @type {Element} */ (parent.node);
    const wanted = new Map(identify(children));
    for (const [id, old] of parent.children) {
      if (wanted.has(id)) continue;
      old.node.remove();
      parent.children.delete(id);
    }
    let next = element.firstChild;
    for (const [id, child] of wanted) {
      const drawn = parent.children.get(id) ?? this.#create(child, element);
      parent.children.set(id, drawn);
      if (drawn.node === next) next = next.nextSibling;
      else element.insertBefore(drawn.node, next);
      if (typeof child !== 'string') this.#update(drawn, child);
      else if (drawn.node.nodeValue !== child) drawn.node.nodeValue = child;
    }
  }

  /** @param {Tree | string} child @param {Element} parent @returns {Drawn} */
  #create(child, parent) {
    if (typeof child === 'string') return { node: new Text(), props: {}, children: new Map() };
    const namespace = child.tag === 'svg' ? SVG : parent.namespaceURI;
    const node = document.createElementNS(namespace, child.tag);
    if (child.props.mount) this.#hooks.push(() => child.props.mount(node));
    return { node, props: {}, children: new Map() };
  }

  /** @param {Drawn} drawn @param {Tree} tree */
  #update(drawn, { props, children }) {
    const element = /** @type {HTMLInputElement} */ (drawn.node);
    for (const name in { ...drawn.props, ...props })
      if (props[name] !== drawn.props[name]) this.#set(element, name, props[name]);
    drawn.props = props;
    this.#updateChildren(drawn, children);
    // After the children, as a list can only take the value of an option that it has.
    if ('value' in props && element.value !== String(props.value)) element.value = props.value;
    if ('checked' in props) element.checked = props.checked;
    if (props.drawn) this.#hooks.push(() => props.drawn(element));
  }

  /** @param {HTMLElement} element @param {string} name @param {any} value */
  #set(element, name, value) {
    if (NOT_ATTRIBUTES.has(name)) return;
    if (name === 'vars') {
      for (const key in value) element.style.setProperty(`--${key}`, value[key]);
    } else if (name.startsWith('on')) {
      Reflect.set(element, name, value ? this.#handler(value) : null);
    } else if (value === undefined || (value === false && !name.startsWith('aria-'))) {
      element.removeAttribute(name);
    } else {
      element.setAttribute(name, value);
    }
  }

  /** @param {(event: Event) => void} handle */
  #handler(handle) {
    return (/** @type {Event} */ event) => {
      handle(event);
      this.#afterEvent();
    };
  }
}

/** The regions around the focus, innermost first: where it goes if its element is removed. */
function focusRefuges() {
  const refuges = [];
  for (let at = document.activeElement?.parentElement; at; at = at.parentElement)
    if (at.getAttribute('tabindex') === '-1') refuges.push(at);
  return refuges;
}
