import { windowOf } from '../dom.js';
import { followLanguage, stopFollowingLanguage } from '../language.js';
import type { Screen } from '../screen/screen.js';

interface Callbacks {
  /** The player is back, and may have played in another tab meanwhile. */
  onReturn: () => unknown;
  /** The page's address may have changed. */
  onAddress: () => void;
}

/** A game in a panel of no height only touches what is on show, which counts as intersecting. This share is more than that. */
const SLIVER = 0.001;
const ROUTING_MS = 100;

/** Watches the page that a game is in, from `join` until `leave`, and tells its screen. */
export class PageWatcher {
  #stay: AbortController | undefined;
  #isInvisible = false;
  #isUnloaded = false;
  #isOutOfView = false;

  constructor(
    private readonly host: HTMLElement,
    private readonly screen: Screen,
    private readonly callbacks: Callbacks,
  ) {}

  /** False in a hidden tab, a closed or hidden panel, far down the page, or in no page at all. */
  get isShown(): boolean {
    const isHidden =
      this.#isOutOfView || this.#isInvisible || this.#isUnloaded || this.host.ownerDocument.hidden;
    return !!this.#stay && !isHidden;
  }

  /** How much of the game is in the window, from 0 to 1. One that is taller than the window can be wholly in view. */
  get shareInView(): number {
    const { innerHeight } = windowOf(this.host);
    const { top, bottom, height } = this.screen.shown.frame.getBoundingClientRect();
    if (this.#isOutOfView || !height) return 0;
    return (Math.min(bottom, innerHeight) - Math.max(top, 0)) / Math.min(height, innerHeight);
  }

  join(): void {
    const { screen } = this;
    const { onAddress, onReturn } = this.callbacks;
    const page = this.host.ownerDocument;
    const view = windowOf(this.host);
    this.#isUnloaded = false;
    this.#stay = new AbortController();
    const { signal } = this.#stay;
    const lookAgain = (): void => {
      screen.restIfAway();
      if (!page.hidden) onReturn();
    };
    page.addEventListener('visibilitychange', lookAgain, { signal });
    page.addEventListener('keydown', (event) => screen.pressOnPage(event), { signal });
    const followLoading = ({ type, persisted }: PageTransitionEvent): void => {
      this.#isUnloaded = type === 'pagehide';
      if (this.#isUnloaded) screen.restIfAway();
      else if (persisted) lookAgain();
    };
    view.addEventListener('pagehide', followLoading, { signal });
    view.addEventListener('pageshow', followLoading, { signal });
    view.addEventListener('popstate', onAddress, { signal });
    // A router changes the address with no page load. Older browsers do not tell of that, but it follows a click.
    const checkAddress = (): unknown => setTimeout(() => signal.aborted || onAddress(), ROUTING_MS);
    (view as { navigation?: EventTarget }).navigation?.addEventListener('currententrychange', checkAddress, {
      signal,
    });
    page.addEventListener('click', ({ target }) => target !== this.host && checkAddress(), {
      signal,
      capture: true,
    });
    view.addEventListener('focus', lookAgain, { signal });
    view.addEventListener('blur', () => screen.settle(), { signal });
    this.#observe(view, signal);
    followLanguage(this.host, (wording) => screen.reword(wording));
    lookAgain();
  }

  leave(): void {
    this.#stay?.abort();
    this.#stay = undefined;
    stopFollowingLanguage(this.host);
    this.screen.leavePage();
  }

  #observe(view: typeof window, signal: AbortSignal): void {
    const { screen } = this;
    const { columns, frame, onResize } = screen.shown;
    const sizes = new view.ResizeObserver((entries) => {
      if (entries.some(({ target }) => target === frame)) screen.fitFrame();
      onResize();
    });
    // The window's edge is not all that can hide a game: so can a panel, or the page around a frame.
    const sights = new view.IntersectionObserver(
      (entries) => {
        this.#isOutOfView = !entries.at(-1)!.intersectionRatio;
        followVisibility();
      },
      { threshold: [0, SLIVER] },
    );
    // No observer tells of `visibility`, so the stylesheet has a transition that does.
    const followVisibility = (): void => {
      this.#isInvisible = view.getComputedStyle(this.host).visibility === 'hidden';
      screen.restIfAway();
    };
    this.host
      .shadowRoot!.querySelector('.sizer')!
      .addEventListener('transitionrun', followVisibility, { signal });
    sizes.observe(frame);
    // A notice changes their height, and not the frame's.
    sizes.observe(columns);
    sights.observe(frame);
    signal.addEventListener('abort', () => {
      sizes.disconnect();
      sights.disconnect();
    });
  }
}
