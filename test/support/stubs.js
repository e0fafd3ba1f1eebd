const restorers = [];

/** Replaces a property until the test ends. `replace` is given the original. */
export function stub(object, name, replace) {
  const own = Object.getOwnPropertyDescriptor(object, name);
  // A prototype's getter works only on an instance.
  const original = object === object.constructor.prototype && !own?.value ? undefined : object[name];
  Object.defineProperty(object, name, { value: replace(original), configurable: true, writable: true });
  const restore = () => (own ? Object.defineProperty(object, name, own) : delete object[name]);
  restorers.push(restore);
  return restore;
}

/** The list of warnings that the console will be given. */
export function warnings() {
  const list = [];
  stub(console, 'warn', () => (text) => list.push(text));
  return list;
}

afterEach(() =>
  restorers
    .splice(0)
    .reverse()
    .forEach((restore) => restore()),
);
