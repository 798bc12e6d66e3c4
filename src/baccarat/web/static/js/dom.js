/** Builds elements. Text only ever becomes text nodes, so a name cannot turn into markup. */

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, unknown>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes `on…` are listeners, and `style` is an object of properties.
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(set(element, attributes), ...children);
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (name === "style") {
      // The content security policy forbids the attribute, but allows properties.
      for (const [property, setting] of Object.entries(/** @type {object} */ (value))) {
        element.style.setProperty(property, String(setting));
      }
    } else if (value === null || value === undefined) {
      element.removeAttribute(name);
    } else if (typeof value === "boolean" && !name.startsWith("aria-")) {
      element.toggleAttribute(name, value);
    } else {
      element.setAttribute(name, String(value));
    }
  }
  return element;
}

/**
 * Replaces an element's children.
 * @template {Element} E
 * @param {E} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  const kept = children.flat().filter((child) => child || child === 0);
  element.replaceChildren(...kept.map((child) => (child instanceof Node ? child : String(child))));
  return element;
}

/** Gives an element these children, without moving those that stay. A move would drop the focus. @param {Element} element @param {Element[]} children */
export function arrange(element, children) {
  /** @type {Set<Node>} */
  const kept = new Set(children);
  for (const child of [...element.childNodes]) if (!kept.has(child)) child.remove();
  for (const [place, child] of children.entries())
    if (element.children[place] !== child)
      element.insertBefore(child, element.children[place] ?? null);
}

/**
 * Makes a button that keeps the focus while it is `aria-disabled`, as a disabled one cannot.
 * If `press` gives a promise, the button shows that it is busy, and takes no press, until that settles.
 * @param {Attributes} attributes
 * @param {(event: MouseEvent) => unknown} press
 * @param {(Child | Child[])[]} children
 */
export function button(attributes, press, ...children) {
  const element = h("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", (event) => {
    if (element.ariaDisabled !== "true") unlessBusy(element, () => press(event));
  });
  return element;
}

/** @param {HTMLElement} control @param {() => unknown} work */
export function unlessBusy(control, work) {
  if (control.ariaBusy === "true") return;
  const working = work();
  if (!(working instanceof Promise)) return;
  set(control, { "aria-busy": true });
  working.finally(() => set(control, { "aria-busy": null }));
}

/** Saves a file. @param {string} name @param {BlobPart} content */
export function saveAs(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} label
 * @param {Child[]} headings
 * @param {Child[][]} rows The first cell of each names the row.
 */
export function dataTable(label, headings, rows) {
  const body = rows.map(([name, ...cells]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      cells.map((cell) => h("td", {}, cell)),
    ),
  );
  const head = h(
    "tr",
    {},
    headings.map((heading) => h("th", { scope: "col" }, heading)),
  );
  return h(
    "div",
    { class: "scrolls", tabindex: 0, role: "group", "aria-label": label },
    h("table", {}, h("thead", {}, head), h("tbody", {}, body)),
  );
}
