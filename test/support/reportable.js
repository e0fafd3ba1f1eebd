// The runner copies a failed assertion's values out of the page, and waits for ever if one cannot be copied, as a function cannot.
afterEach(function () {
  const { err } = this.currentTest;
  try {
    structuredClone([err?.actual, err?.expected]);
  } catch {
    err.actual = err.expected = undefined;
  }
});
