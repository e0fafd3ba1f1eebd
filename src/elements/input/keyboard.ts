import type { Dialogs } from '../dialogs/dialogs.js';
import { isFromSlot } from '../dom.js';
import type { Expander } from '../panels/expander.js';
import type { Hotkeys } from '../page.js';
import type { Hand } from './hand.js';
import type { Keys } from './keys.js';
import type { Pointer } from './pointer.js';

/** Whatever on the host page has keys of its own, another game included. */
const PAGE_CONTROLS =
  'a[href],button,input,select,textarea,summary,audio,video,dialog,spider-game,[role=dialog],[contenteditable]:not([contenteditable=false]),[tabindex]:not([tabindex="-1"])';
const MODIFIERS = ['Shift', 'Control', 'Alt', 'Meta'];
/** How much of the game must be in view for it to have the keys: with the focus, and without. */
const LEAST_IN_VIEW = { focused: 0.25, fromPage: 0.5 };

interface KeyboardParts {
  frame: HTMLElement;
  keys: Keys;
  dialogs: Pick<Dialogs, 'isOpen' | 'close'>;
  expander: Pick<Expander, 'isExpanded' | 'toggle'>;
  hand: Pick<Hand, 'held' | 'putBack'>;
  pointer: Pick<Pointer, 'isDragging' | 'cancel'>;
  /** Which shortcuts the page and the player allow, or nothing while there is no game to play. */
  hotkeys: () => Hotkeys | undefined;
  shareInView: () => number;
  /** The way out of a preview or a review, if one is on show. */
  wayOut: () => (() => unknown) | undefined;
}

const isOnPageControl = (event: Event): boolean =>
  event.composedPath().some((node) => (node as Partial<Element>).matches?.(PAGE_CONTROLS));

/** Decides whether a key is the game's or the page's. */
export class Keyboard {
  #isUsed = false;

  constructor(private readonly parts: KeyboardParts) {
    const { frame } = parts;
    frame.addEventListener('keydown', (event) => this.#pressInGame(event));
    frame.addEventListener('pointerdown', () => frame.removeAttribute('data-keys'), { capture: true });
    // From outside the shadow root our fields look like no field, so a page would take what is typed in them.
    for (const type of ['keydown', 'keypress', 'keyup', 'cut', 'copy', 'paste'] as const) {
      frame.addEventListener(type, (event) => {
        if (!isFromSlot(event, frame) && this.#isForControl(event)) event.stopPropagation();
      });
    }
  }

  /** A touch screen is taken to have none, until one is pressed. */
  get hasKeys(): boolean {
    return this.#isUsed || !matchMedia('(pointer: coarse)').matches;
  }

  /** A key pressed anywhere in the document. */
  pressOnPage(event: KeyboardEvent): void {
    const { dialogs, hotkeys, shareInView } = this.parts;
    const isClosing = event.key === 'Escape' && dialogs.isOpen;
    if (!isClosing && hotkeys() !== 'page') return;
    if (!isOnPageControl(event) && shareInView() > LEAST_IN_VIEW.fromPage) this.#press(event);
  }

  #pressInGame(event: KeyboardEvent): void {
    if (isFromSlot(event, this.parts.frame)) return;
    if (event.key === 'Escape' || this.parts.shareInView() > LEAST_IN_VIEW.focused) this.#press(event);
  }

  #isForControl(event: Event): boolean {
    const { key, ctrlKey, metaKey } = event as Partial<KeyboardEvent>;
    const target = event.target as Element;
    if (target.matches('input, select, textarea')) return true;
    if (key === 'Tab' || ctrlKey || metaKey) return false;
    return this.parts.dialogs.isOpen || (target.matches('button') && (key === ' ' || key === 'Enter'));
  }

  #press(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.isComposing || MODIFIERS.includes(event.key)) return;
    const action = this.#actionFor(event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    this.#isUsed = true;
    // Space, F2 and their like name no column.
    if (/^(Digit|Numpad|Arrow|Key[CTW])/.test(event.code)) this.parts.frame.setAttribute('data-keys', '');
    // A held key acts once, unless it moves the cursor or goes through the history.
    if (!event.repeat || event.key.startsWith('Arrow') || event.ctrlKey || event.metaKey) action();
  }

  #actionFor(event: KeyboardEvent): (() => unknown) | undefined {
    const { dialogs, hotkeys, keys, pointer } = this.parts;
    const mode = hotkeys();
    const target = event.target as Element;
    const isOnButton = target.localName === 'button';
    if (!mode) return undefined;
    if (pointer.isDragging) return () => pointer.cancel();
    if (event.key === 'Escape') return this.#escape();
    const isHeldOnButton = event.repeat && event.key === 'Enter' && isOnButton;
    if (isHeldOnButton && !target.hasAttribute('data-repeats')) return () => undefined;
    if (dialogs.isOpen || (isOnButton && event.key === ' ')) return undefined;
    return keys.actionFor(event, { shortcuts: mode !== 'off' });
  }

  #escape(): (() => unknown) | undefined {
    const { dialogs, expander, hand, wayOut } = this.parts;
    if (dialogs.isOpen) return () => dialogs.close();
    if (hand.held) return () => hand.putBack();
    return wayOut() ?? (expander.isExpanded ? () => expander.toggle() : undefined);
  }
}
