import { setTimeout as sleep } from 'node:timers/promises';
import { PHONE, WINS } from '../../support/pages.js';
import { afterFrame, MOVING, spread, throttle, traceOf, visitGame } from './measuring.js';

/** Milliseconds from letting go of the mouse to the end of the next frame. */
export async function timeClick(visit, { x, y }) {
  await visit.page.mouse.move(x, y);
  await visit.page.mouse.down();
  await visit.faults();
  await visit.page.evaluate(`void (window.answered = new Promise((resolve) =>
    addEventListener('pointerup', ({ timeStamp }) => resolve((${afterFrame})().then((now) => now - timeStamp)), { once: true, capture: true })))`);
  await visit.page.mouse.up();
  const time = await visit.run(() => window.answered);
  await visit.faults();
  return time;
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Each move of a four-suit win is tapped, undone by the button, and then played as the line has it. */
export async function input(venue) {
  const visit = await visitGame(venue, 'suits="4" deal="1000"');
  const undo = await centreOf(visit.button('Undo'));
  const times = { tap: [], deal: [], undo: [] };
  await throttle(visit);
  for (const move of WINS[4].moves.slice(0, -1)) {
    await visit.faults();
    const before = (await visit.state()).moveCount;
    const point = await (move === 'deal' ? visit.pointOf(move) : visit.pointOf(move[0], move[2]));
    const time = await timeClick(visit, point);
    if ((await visit.state()).moveCount > before) {
      times[move === 'deal' ? 'deal' : 'tap'].push(time);
      times.undo.push(await timeClick(visit, undo));
    }
    await visit.play([move]);
  }
  return [
    ...Object.entries(times).map(([action, list]) => [`4x: ${action} to the next frame`, spread(list), '']),
    ['4x: all three together', spread(Object.values(times).flat()), '95% within 50 ms'],
  ];
}

/** What the main thread does from the click on the stock until its cards have landed, and what the layers weigh. */
export async function flights(venue) {
  const rows = [];
  const devices = {
    desktop: { viewport: { width: 1440, height: 900 }, deviceScaleFactor: 2 },
    phone: { ...PHONE, deviceScaleFactor: 3 },
  };
  for (const [name, device] of Object.entries(devices)) {
    const visit = await visitGame(venue, 'suits="4" deal="1000"', { ...MOVING, ...device });
    await sleep(500);
    const trace = await traceOf(venue, visit, () => visit.play(['deal']).then(() => sleep(900)));
    const count = (name) => trace.filter((event) => event.name === name).length;
    rows.push([
      `a deal’s flights, ${name}`,
      `${count('UpdateLayoutTree')} style, ${count('Layout')} layout`,
      'none at each of its 35 frames',
    ]);

    await visit.play(['deal', 'deal', 'deal', 'deal']);
    await visit.faults();
    await visit.send('DOM.enable');
    const changed = new Promise((resolve) =>
      visit.session.on('LayerTree.layerTreeDidChange', ({ layers }) => layers && resolve(layers)),
    );
    await visit.send('LayerTree.enable');
    const layers = (await changed).filter(({ drawsContent }) => drawsContent);
    const bytes =
      layers.reduce((sum, { width, height }) => sum + 4 * width * height, 0) * device.deviceScaleFactor ** 2;
    rows.push([
      `layers with 104 cards, ${name}`,
      `${layers.length}, ${(bytes / 1e6).toFixed(0)} MB at 4 bytes a pixel`,
      '',
    ]);
  }
  return rows;
}

export async function idle(venue) {
  const visit = await visitGame(venue, '');
  const countWork = async () => {
    await visit.faults();
    await sleep(1500);
    const trace = await traceOf(venue, visit, () => sleep(5000));
    const count = (name) => trace.filter((event) => event.name === name).length;
    return `${count('FunctionCall')} script, ${count('Layout')} layout, ${count('Paint')} paint`;
  };
  await visit.play(['deal']);
  const withClock = await countWork();
  await visit.button('Menu').click();
  await visit.button('Settings').click();
  await visit.button('More').click();
  await visit.page.getByLabel('Show the clock').click();
  await visit.page.keyboard.press('Escape');
  return [
    ['5 s idle, clock shown', withClock, 'the clock alone'],
    ['5 s idle, clock hidden', await countWork(), 'none'],
  ];
}
