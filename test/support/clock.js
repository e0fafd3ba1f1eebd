import { stub } from './stubs.js';

/* Each test has a clock that stands still until the test moves it, so nothing happens by chance. */

const RealDate = Date;
const { clearTimeout: realClear, setTimeout: realTimeout } = window;
/** Far from the ids of real timers. */
const FIRST_ID = 1e9;

let timers;
let lastId;
let elapsed;
let dateAtZero;

/** Sets the device's date, in its own time zone. No time passes. */
export const setDate = (text) => (dateAtZero = new RealDate(text).getTime() - elapsed);

function fire([id, timer]) {
  if (timer.every) timer.due = elapsed + timer.every;
  else timers.delete(id);
  timer.run();
}

const dueBy = (time) => [...timers].filter(([, { due }]) => due <= time).sort((a, b) => a[1].due - b[1].due);

/** Runs the clock on, through each timer in turn. */
export function passTime(milliseconds) {
  const end = elapsed + milliseconds;
  for (let next; ([next] = dueBy(end)), next;) {
    elapsed = next[1].due;
    fire(next);
  }
  elapsed = end;
}

/** The page runs nothing meanwhile, as under `alert()`. Each timer that came due then fires once. */
export function standStill(milliseconds) {
  elapsed += milliseconds;
  dueBy(elapsed).forEach(fire);
}

export const nextTask = () => new Promise((resolve) => realTimeout(resolve));

function add(run, delay, every) {
  if (!delay) return realTimeout(run);
  timers.set(++lastId, { run, due: elapsed + delay, every });
  return lastId;
}

class TestDate extends RealDate {
  constructor(...parts) {
    super(...(parts.length ? parts : [TestDate.now()]));
  }

  static now = () => dateAtZero + elapsed;
}

beforeEach(() => {
  timers = new Map();
  lastId ??= FIRST_ID;
  elapsed = 0;
  setDate('2027-01-14T12:00');
  const clear = (id) => timers.delete(id) || realClear(id);
  stub(window, 'setTimeout', () => (run, delay) => add(run, delay));
  stub(window, 'setInterval', () => (run, delay) => add(run, delay, delay));
  for (const name of ['clearTimeout', 'clearInterval']) stub(window, name, () => clear);
  stub(window, 'Date', () => TestDate);
  stub(performance, 'now', () => () => elapsed);
});
