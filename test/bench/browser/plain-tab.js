import { DESKTOP, Visit } from '../../support/pages.js';

/**
 * A new visitor's tab with no debugger in it. Playwright's own has V8 note a stack for every timer and
 * promise, and parse the whole script again to do so, which adds a sixth to the game's start-up.
 */
export async function plainTab({ browser }) {
  const session = await browser.newBrowserCDPSession();
  const { browserContextId } = await session.send('Target.createBrowserContext');
  const { targetId } = await session.send('Target.createTarget', { url: 'about:blank', browserContextId });
  const { sessionId } = await session.send('Target.attachToTarget', { targetId });
  const waiting = [];
  session.on('Target.receivedMessageFromTarget', ({ message }) => {
    const { id, ...answer } = JSON.parse(message);
    waiting[id]?.(answer);
  });

  async function send(method, params) {
    const { result, error } = await new Promise((resolve, reject) => {
      const message = JSON.stringify({ id: waiting.push(resolve) - 1, method, params });
      session.send('Target.sendMessageToTarget', { sessionId, message }).catch(reject);
    });
    const failure = error?.message ?? result.exceptionDetails?.exception.description;
    if (failure) throw new Error(`${method}: ${failure}`);
    return result;
  }

  const evaluate = async (expression) =>
    (await send('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true })).result.value;
  await send('Page.enable');
  await send('Emulation.setDeviceMetricsOverride', {
    ...DESKTOP.viewport,
    deviceScaleFactor: 1,
    mobile: false,
  });
  return Object.assign(new Visit({ on() {}, evaluate }), {
    send,
    mouse: (type, point, button = 'left') =>
      send('Input.dispatchMouseEvent', { type: `mouse${type}`, ...point, button, clickCount: 1 }),
    close: () =>
      session.send('Target.disposeBrowserContext', { browserContextId }).then(() => session.detach()),
  });
}
