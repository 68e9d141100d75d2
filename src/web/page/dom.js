// SPDX-License-Identifier: GPL-3.0-or-later
// Describes elements, and brings the document in line with a description. Text is only ever set as text.

/**
 * @typedef {Record<string, string | number | boolean | undefined>} Attributes
 * @typedef {{tag: string, attributes: Attributes, children: Child[], onTap?: () => void}} Sketch
 * @typedef {Sketch | string | false | undefined} Child
 */

/** @type {WeakMap<Element, Sketch>} */
const sketches = new WeakMap();

/** @type {(tag: string, attributes?: Attributes, ...children: Child[]) => Sketch} */
export const element = (tag, attributes = {}, ...children) => ({ tag, attributes, children });

/** @type {(attributes: Attributes, onTap: () => void, ...children: Child[]) => Sketch} */
export const button = (attributes, onTap, ...children) => ({ tag: 'button', attributes, children, onTap });

/** @type {(art: string | undefined, kind?: string) => Child} */
export const picture = (art, kind) => art && element('img', { src: art, alt: '', class: kind, draggable: 'false' });

/** @type {(text: string | undefined, kind: string) => Child} */
export const span = (text, kind) => text && element('span', { class: kind, dir: 'auto' }, text);

/** @type {(...names: (string | false | undefined)[]) => string} */
export const classes = (...names) => names.filter(Boolean).join(' ');

/** @param {string} id */
export const find = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(target: Element, sketch: Sketch) => void} */
function update(target, sketch) {
  const before = sketches.get(target)?.attributes ?? {};
  for (const name of Object.keys({ ...before, ...sketch.attributes })) {
    const value = sketch.attributes[name];
    if (value === undefined) target.removeAttribute(name);
    else if (value !== before[name]) target.setAttribute(name, String(value));
  }
  sketches.set(target, sketch);
  fill(target, sketch.children);
}

/**
 * Elements are kept where they can be, and with them the focus, a scroll position and a finger that is down.
 * One with a `data-key` is kept only for the same key.
 * @type {(parent: Element, children: Child[]) => void}
 */
export function fill(parent, children) {
  const wanted = /** @type {(Sketch | string)[]} */ (children.filter(Boolean));
  const spare = [...parent.childNodes];
  /** @type {(fits: (node: ChildNode) => boolean) => ChildNode | undefined} */
  const take = (fits) => {
    const index = spare.findIndex(fits);
    return index < 0 ? undefined : spare.splice(index, 1)[0];
  };
  const nodes = wanted.map((child) => {
    if (typeof child === 'string') return take((node) => node.nodeValue === child) ?? new Text(child);
    const kept = take((node) => {
      const old = sketches.get(/** @type {Element} */ (node));
      return old?.tag === child.tag && old.attributes['data-key'] === child.attributes['data-key'];
    });
    const node = /** @type {Element} */ (kept ?? document.createElementNS(parent.namespaceURI, child.tag));
    update(node, child);
    return node;
  });
  for (const node of spare) node.remove();
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

/** @type {(() => void) | undefined} */
let pressed;

/** @param {Event} event */
function findHandler(event) {
  const target = /** @type {Element} */ (event.target).closest('button');
  return (target && sketches.get(target)?.onTap) ?? undefined;
}

// A tap means what the button meant when the finger came down. A key has no finger.
document.addEventListener('pointerdown', (event) => { pressed = findHandler(event); });
document.addEventListener('click', (event) => {
  const handler = findHandler(event);
  if (handler) (event.detail > 0 && pressed ? pressed : handler)();
  pressed = undefined;
});
document.addEventListener('keydown', (event) => {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
});
