import { type Options, optionsInAddress, queryFor } from './options.js';

/** Safari refuses more than a hundred changes of address in ten seconds, and a slider makes more. */
const LEAST_GAP_MS = 350;

/** A picture is taken only from this tab's own history, never from a link. */
export const optionsKept = (): ReturnType<typeof optionsInAddress> =>
  optionsInAddress({ withPictures: history.state === location.search });

let waiting: Options | undefined;
let isResting = false;

/** Keeps the builder's options in the address, for a reload, the Back button or a colleague. */
export function keepInAddress(options: Options): void {
  waiting = options;
  if (isResting) return;
  const url = new URL(location.href);
  url.search = queryFor(options);
  history.replaceState(url.search, '', url);
  waiting = undefined;
  isResting = true;
  setTimeout(() => {
    isResting = false;
    if (waiting) keepInAddress(waiting);
  }, LEAST_GAP_MS);
}
