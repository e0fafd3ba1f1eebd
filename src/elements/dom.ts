export type Child = Node | string | false | undefined;
/** `true` sets a bare attribute; `false` and `undefined` leave it off. */
export type Attributes = Record<string, string | number | boolean | undefined>;

export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? '' : String(value);
    if (value === false || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
}

export function setChildren(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

function fill<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  setAttributes(element, attributes);
  setChildren(element, ...children);
  return element;
}

/** Nodes are built by DOM calls alone, so text stays text and Trusted Types have nothing to refuse. */
export const html = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] => fill(document.createElement(tag), attributes, children);

export const svg = <Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] =>
  fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

/** A property set before the script loaded hides the class's setter, so it is set again. */
export function upgradeProperties<E extends HTMLElement>(element: E, names: readonly (keyof E)[]): void {
  for (const name of names) {
    if (!Object.hasOwn(element, name)) continue;
    const value = element[name];
    delete element[name];
    element[name] = value;
  }
}

/** Markup never throws: a bad value gets a warning, and the caller falls back to its default. */
export function readAttribute<Value>(
  element: Element,
  name: string,
  parse: (text: string) => Value | undefined,
  advice = '',
): Value | undefined {
  const text = element.getAttribute(name)?.trim().toLowerCase();
  if (!text) return undefined;
  const value = parse(text);
  if (value === undefined)
    console.warn(
      `<${element.localName}> ignores ${name}="${element.getAttribute(name)}"${advice && `. ${advice}`}`,
    );
  return value;
}

export function button(
  attributes: Attributes,
  onClick: () => unknown,
  ...children: Child[]
): HTMLButtonElement {
  const element = html('button', { type: 'button', ...attributes }, ...children);
  element.addEventListener('click', () => void onClick());
  return element;
}

/** Leaves the node alone when the text is the same, so that nothing is laid out again. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** The focused element within the same shadow root as `node`. */
export const focusedNear = (node: Node): HTMLElement | null =>
  (node.getRootNode() as ShadowRoot).activeElement as HTMLElement | null;

/** Whether an event that has reached `node` came from the page's own content, in a slot. */
export const isFromSlot = ({ target }: Event, node: Node): boolean =>
  !node.contains(target as Node) && (target as Node).isConnected;

/** An element may be moved to another document, such as a frame's or a picture-in-picture window's. */
export const windowOf = (node: Node): typeof window => node.ownerDocument?.defaultView ?? window;

/** Gives an attribute a property's value. `null` and `undefined` remove it. */
export function reflect(
  element: Element,
  name: string,
  value: string | number | boolean | null | undefined,
): void {
  setAttributes(element, { [name]: value ?? undefined });
}

/** Frameworks give a bare attribute to its property as an empty string, which means true. */
export function reflectFlag(element: Element, name: string, value: unknown): void {
  setAttributes(element, { [name]: value === '' || (!!value && value !== 'false') });
}

/** A framework that renders on a server writes a flag that is off as "false". */
export const readFlag = (element: Element, name: string): boolean =>
  (element.getAttribute(name) ?? 'false').trim().toLowerCase() !== 'false';
