import type { Wording } from '../../messages/catalogue.js';
import { windowOf } from '../dom.js';
import { followLanguage, stopFollowingLanguage } from '../language.js';

interface PageWatcherParts {
  /** A notice changes their height, and not the frame's. */
  columns: HTMLElement;
  /** `isShown` may have changed. */
  onAttention: () => void;
  /** The player is back, and may have played in another tab meanwhile. */
  onReturn: () => void;
  /** Back or Forward has changed the page's address. */
  onAddress: () => void;
  onBlur: () => void;
  onFrameResize: () => void;
  onColumnsResize: () => void;
  onKey: (event: KeyboardEvent) => void;
  onWording: (wording: Wording) => void;
}

/** Watches the page that a game is in, from `join` until `leave`. */
export class PageWatcher {
  #stay: AbortController | undefined;
  #isDisplayed = true;
  #isUnloaded = false;
  #isScrolledAway = false;

  constructor(
    private readonly host: HTMLElement,
    private readonly frame: HTMLElement,
    private readonly parts: PageWatcherParts,
  ) {}

  /** False in a hidden tab, a closed panel or no page at all. */
  get isShown(): boolean {
    return !!this.#stay && this.#isDisplayed && !this.#isUnloaded && !this.host.ownerDocument.hidden;
  }

  /** How much of the game is in the window, from 0 to 1. One that is taller than the window can be wholly in view. */
  get shareInView(): number {
    const { innerHeight } = windowOf(this.host);
    const { top, bottom, height } = this.frame.getBoundingClientRect();
    if (this.#isScrolledAway || !height) return 0;
    return (Math.min(bottom, innerHeight) - Math.max(top, 0)) / Math.min(height, innerHeight);
  }

  join(): void {
    const { onAddress, onAttention, onBlur, onKey, onReturn, onWording } = this.parts;
    const page = this.host.ownerDocument;
    const view = windowOf(this.host);
    this.#isUnloaded = false;
    this.#stay = new AbortController();
    const { signal } = this.#stay;
    const lookAgain = (): void => {
      onAttention();
      if (!page.hidden) onReturn();
    };
    page.addEventListener('visibilitychange', lookAgain, { signal });
    page.addEventListener('keydown', onKey, { signal });
    const followLoading = ({ type, persisted }: PageTransitionEvent): void => {
      this.#isUnloaded = type === 'pagehide';
      if (this.#isUnloaded) onAttention();
      else if (persisted) lookAgain();
    };
    view.addEventListener('pagehide', followLoading, { signal });
    view.addEventListener('pageshow', followLoading, { signal });
    view.addEventListener('popstate', onAddress, { signal });
    view.addEventListener('focus', lookAgain, { signal });
    view.addEventListener('blur', onBlur, { signal });
    this.#observe(view, signal);
    followLanguage(this.host, onWording);
    lookAgain();
  }

  leave(): void {
    this.#stay?.abort();
    this.#stay = undefined;
    stopFollowingLanguage(this.host);
    this.parts.onAttention();
  }

  #observe(view: typeof window, signal: AbortSignal): void {
    const { columns, onAttention, onColumnsResize, onFrameResize } = this.parts;
    const sizes = new view.ResizeObserver((entries) => {
      const frame = entries.find(({ target }) => target === this.frame);
      if (frame) {
        this.#isDisplayed = frame.contentRect.width > 0;
        onAttention();
        onFrameResize();
      }
      onColumnsResize();
    });
    // The window's edge is not all that can hide a game: so can a scrolling panel, or the page around a frame.
    const sights = new view.IntersectionObserver((entries) => {
      this.#isScrolledAway = !entries.at(-1)!.isIntersecting;
    });
    sizes.observe(this.frame);
    sizes.observe(columns);
    sights.observe(this.frame);
    signal.addEventListener('abort', () => {
      sizes.disconnect();
      sights.disconnect();
    });
  }
}
