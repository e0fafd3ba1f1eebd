import { DESKTOP, pageOf } from '../../support/pages.js';

export const MOVING = { ...DESKTOP, reducedMotion: 'no-preference' };

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

export const ms = (value) => `${value.toFixed(1)} ms`;

export const spread = (values) =>
  `median ${ms(percentile(values, 0.5))}, 95% ${ms(percentile(values, 0.95))} of ${values.length}`;

export const throttle = (visit) => visit.send('Emulation.setCPUThrottlingRate', { rate: 4 });

export const visitGame = (venue, attributes, device = MOVING) =>
  venue.visit(venue.publish(pageOf(`<spider-game ${attributes}></spider-game>`)), device);

/** In a page: resolves once the next frame has been drawn. */
export const afterFrame = () =>
  new Promise((resolve) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      port2.postMessage(0);
    }),
  );

/** What the page's main thread did during `act`, in order, with times in microseconds. */
export async function traceOf(venue, visit, act) {
  await venue.browser.startTracing(visit.page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
  });
  await visit.run(() => console.timeStamp('begin'));
  await act();
  const { traceEvents } = JSON.parse(await venue.browser.stopTracing());
  const begin = traceEvents.find(({ name }) => name === 'TimeStamp');
  return traceEvents
    .filter(({ pid, tid, ts }) => pid === begin.pid && tid === begin.tid && ts > begin.ts)
    .sort((a, b) => a.ts - b.ts);
}
