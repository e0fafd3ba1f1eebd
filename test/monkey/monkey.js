import { GAMES, pageOf, WINS, wordOf } from '../support/pages.js';
import { randomFrom } from '../support/random.js';

const SIZES = [
  [1100, 760],
  [390, 844],
  [844, 390],
  [320, 568],
  [650, 560],
];
const TABLE_KEYS = [
  ...'1234567890tcws',
  ...'Enter Enter Home End ArrowLeft ArrowRight ArrowUp ArrowDown'.split(' '),
];
const KEYS = [
  ...TABLE_KEYS,
  ...'hhhpprxnmd?',
  ...'Space Space Escape Tab Shift+Tab Control+z Control+z'.split(' '),
];
const BURST = 50;
const MASH = 12;
/** A dialog, a card in the hand, a preview and a review. */
const MOST_LAYERS = 4;

const standingIn = (text) => Number(text.split('/')[3]);

/** A preview, a review, a lesson or a puzzle shows other cards than the game's, so it is left by Esc before they are compared. */
async function faultsOfGame(visit) {
  const focusOnOtherPosition = (game) => {
    const root = game.shadowRoot;
    const stop = [...root.querySelectorAll('.bubble button')].find((button) => button.textContent === 'Stop');
    const button = stop ?? root.querySelector('.review:not([hidden]) .close, [data-lead] .close');
    button?.focus();
    return !!button;
  };
  // Either may begin late, after a search or a read, so this looks for them afterwards.
  await visit.settled();
  let faults = await visit.faults();
  for (let layer = 0; layer < MOST_LAYERS && (await visit.run(focusOnOtherPosition)); layer++) {
    await visit.page.keyboard.press('Escape');
    faults = await visit.faults();
  }
  return faults;
}

/** Each kind of action, after how often it is chosen. */
function actionsOf(visit, random, seen) {
  const { page } = visit;
  const { keyboard, mouse } = page;
  const pick = (list) => list[random(list.length)];
  const anywhere = () => ({ x: random(page.viewportSize().width), y: random(page.viewportSize().height) });
  const pointIn = async (selector) =>
    (await visit.run(
      (game, [selector, choice]) => {
        const boxes = [...game.shadowRoot.querySelectorAll(selector)]
          .filter((element) => !element.closest('[inert]'))
          .map((element) => element.getBoundingClientRect());
        const shown = boxes.filter(({ width }) => width);
        const box = shown[choice % shown.length];
        return box && { x: box.x + box.width / 2, y: box.y + Math.min(box.height / 2, 8) };
      },
      [selector, random(1000)],
    )) ?? anywhere();
  const card = () => pointIn(random(5) ? '[data-movable]' : 'spider-column spider-card');
  const clickOn = async (point, clickCount = 1) =>
    mouse.click((await point).x, (await point).y, { clickCount });
  const resize = () => page.setViewportSize((([width, height]) => ({ width, height }))(pick(SIZES)));

  const drag = async (meanwhile) => {
    const start = await card();
    const end = anywhere();
    await mouse.move(start.x, start.y);
    await mouse.down();
    await mouse.move(end.x, end.y);
    await meanwhile?.();
    await mouse.up();
  };
  const touchDrag = async (end) => {
    const finger = anywhere();
    await visit.touch('touchStart', await card());
    await visit.touch('touchMove', finger);
    if (end === 'second finger') await visit.touch('touchStart', finger, anywhere());
    await visit.touch(end === 'touchCancel' ? end : 'touchEnd');
  };
  const holdKey = async () => {
    const key = pick(['Space', 'Enter', 'h', '3', 'ArrowUp']);
    for (let repeat = 0; repeat < 3; repeat++) await keyboard.down(key);
    await keyboard.up(key);
  };
  // Keys faster than the page can draw. Each counts as an action.
  const mash = async () => {
    await Promise.all(Array.from({ length: MASH - 1 }, () => keyboard.press(pick(TABLE_KEYS))));
    await keyboard.press('Escape');
    return MASH;
  };
  // A click on the lit card must make the hint's move, whatever else is going on.
  const followHint = async () => {
    for (let layer = 0; layer < 3; layer++) await keyboard.press('Escape');
    const move = await visit.run((game) => game.hint());
    // The lit card is clicked where it rests, and a hint that ends a preview sends cards flying back.
    await visit.faults();
    const hinted = await visit.run((game) => game.exportGame());
    const point = await visit.litPoint();
    if (!move || !point) return;
    // A click somewhere harmless first, or this one could be the second half of a double click.
    await clickOn(pointIn('[part=status]'));
    const before = await visit.run((game) => game.exportGame());
    const target = await visit.run(
      (game, { x, y }) => game.shadowRoot.elementFromPoint(x, y)?.outerHTML.slice(0, 200),
      point,
    );
    await clickOn(point);
    const after = await visit.run((game) => game.exportGame());
    if (after === before) {
      // A player who chooses columns has only picked the card up.
      if (!(await page.locator('[data-held]').count()))
        visit.errors.push(`a click on the hint did nothing: ${target}`);
      return;
    }
    seen.hintsFollowed++;
    // With the setting on, a lit stack move is made by the fewest moves, which need not be the hint's own.
    const isStackMove = standingIn(after) > standingIn(before) + 1;
    if (
      !isStackMove &&
      !after.endsWith(wordOf(move.type === 'deal' ? 'deal' : [move.from, move.to, move.count]))
    )
      visit.errors.push(
        `a click on the hint made another move: ${JSON.stringify({ move, target, hinted, before, after })}`,
      );
  };
  // Random play never gets far, so the monkey is also put down near a win, a dead end and a crowd.
  const jump = () => {
    const suits = pick([1, 2, 4]);
    const words = WINS[suits].moves.map(wordOf);
    const nearWin = `spider1/${suits}/${WINS[suits].deal}/${words.length - 1 - random(pick([4, 60]))}/${words.join('')}`;
    return visit.run(
      (game, line) => void game.importGame(line),
      pick([nearWin, nearWin, nearWin, GAMES.stuck, GAMES.crowded, GAMES.careless]),
    );
  };

  // Left to chance, the monkey seldom gets two dialogs deep.
  const openFromMenu = async () => {
    await keyboard.press('m');
    for (let depth = 0; depth < 3; depth++) await clickOn(pointIn('dialog .body button'));
  };
  const changeOptions = async () => {
    await visit.run(
      (game, without) => Object.assign(game, { without, paused: true }).paused,
      pick(['', '', 'solver review', 'new hint']),
    );
    await clickOn(card());
    await visit.run((game) => (game.paused = false));
  };

  return [
    [250, () => clickOn(card())],
    [30, () => clickOn(card(), 2)],
    [20, () => clickOn(anywhere())],
    [20, () => clickOn(pointIn('.timeline, .review button, .victory button, .notice button'))],
    [90, () => clickOn(pointIn('button, [role=switch]'), random(8) ? 1 : 2)],
    [100, () => drag()],
    [20, () => drag(() => keyboard.press(pick(KEYS)))],
    [3, () => drag(resize)],
    [30, () => touchDrag(pick(['touchEnd', 'touchCancel', 'second finger']))],
    [80, () => keyboard.press(pick(KEYS))],
    [10, mash],
    [90, () => keyboard.press('Escape')],
    [20, holdKey],
    [12, openFromMenu],
    [
      6,
      () =>
        visit.run(
          (game, command) => game[Symbol.for('spider-game.controller')].run(command),
          pick(['learn', 'practice']),
        ),
    ],
    [2, () => visit.run((game) => game.exportBackup().then((text) => game.importBackup(text)))],
    [80, async () => visit.tap(await card())],
    [4, changeOptions],
    [40, () => keyboard.press('Control+y')],
    [15, () => visit.run((game) => void game.solve())],
    [30, jump],
    [400, followHint],
    [6, resize],
    [2, visit.reload],
  ].flatMap(([weight, action]) => Array(weight).fill(action));
}

/**
 * Plays seeded random real input at full speed, in bursts that run through the animations.
 * Resolves to the first faults found after a burst, or to none, and to what the game went through.
 */
export async function runMonkey(venue, seed, count) {
  const tally = `<script>for (const type of ['change', 'run', 'win', 'stuck']) addEventListener('spider-' + type, () => console.debug(type))</script>`;
  const url = venue.publish(
    pageOf(`${tally}<spider-game hotkeys="page" links style="--spider-motion: 40ms"></spider-game>`),
  );
  const visit = await venue.visit(`${url}?suits=2&deal=${seed}`, {
    hasTouch: true,
    reducedMotion: 'no-preference',
    // Nobody looks at the pixels, and drawing them is most of the cost.
    deviceScaleFactor: 0.5,
  });
  const seen = { change: 0, run: 0, win: 0, stuck: 0, hintsFollowed: 0 };
  visit.page.on('console', (message) => message.type() === 'debug' && seen[message.text()]++);
  visit.page.on('filechooser', () => undefined);
  // A sideways swipe would leave the page through its history.
  await visit.send('Page.resetNavigationHistory');

  const random = randomFrom(seed);
  const actions = actionsOf(visit, random, seen);
  for (let done = 0; done < count;) {
    for (const end = done + BURST; done < end;)
      done += (await actions[random(actions.length)]()) === MASH ? MASH : 1;
    const faults = [...(await faultsOfGame(visit)), ...visit.errors];
    if (faults.length)
      return { faults: faults.map((fault) => `seed ${seed}, action ${done}: ${fault}`), seen };
  }
  return { faults: [], seen };
}
