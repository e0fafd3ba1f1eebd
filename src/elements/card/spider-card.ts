import { RANK_LETTERS, type Suit, SUITS } from '../../engine/cards.js';
import { formatColour } from '../colours/colour.js';
import { paletteFor, SUIT_PROPERTIES } from '../colours/palette.js';
import { parseColour } from '../colours/swatches.js';
import { readAttribute, readFlag, reflect, reflectFlag, setAttributes, upgradeProperties } from '../dom.js';
import { followLanguage, stopFollowingLanguage } from '../language.js';
import { Sentences, SUIT_NAMES } from '../words/sentences.js';
import { adoptStyles, BaseElement, styledShadow } from '../shadow.js';
import styles from './card.css';
import { drawBack, drawFace } from './face.js';

/** A symbol, to keep it out of the card's public interface. */
export const NAME_AS = Symbol();

/** "Q", "10" or "T", and 1 to 13. */
function parseRank(text: string): number | undefined {
  const rank = text.length === 1 ? RANK_LETTERS.indexOf(text.toUpperCase()) + 1 : 0;
  return rank || (/^1[0-3]?$/.test(text) ? Number(text) : undefined);
}

const parseSuit = (text: string): Suit | undefined =>
  SUITS.find((suit) => SUIT_NAMES[suit] === text || suit.toLowerCase() === text);

/**
 * Draws one playing card, in a game or anywhere on a page.
 *
 * @tag spider-card
 * @attr rank - `A`, `2` to `10`, `J`, `Q` or `K`.
 * @attr suit - `spades`, `hearts`, `diamonds` or `clubs`.
 * @attr face-down - Shows the back, as does a card that lacks a rank or a suit.
 */
export class SpiderCard extends BaseElement {
  static readonly observedAttributes = ['rank', 'suit', 'face-down'];

  #root = styledShadow(this, [styles]);
  #rank: number | undefined;
  #suit: Suit | undefined;
  #drawn: string | undefined;
  #words: Sentences | undefined;
  #givenName: string | undefined;

  get rank(): string | null {
    return this.getAttribute('rank');
  }

  set rank(rank: string | number | null) {
    reflect(this, 'rank', rank);
  }

  get suit(): string | null {
    return this.getAttribute('suit');
  }

  set suit(suit: string | null) {
    reflect(this, 'suit', suit);
  }

  get faceDown(): boolean {
    return readFlag(this, 'face-down');
  }

  set faceDown(faceDown: boolean) {
    reflectFlag(this, 'face-down', faceDown);
  }

  /**
   * Names the picture, from which a card with a role takes its own name.
   * @internal
   */
  [NAME_AS](name: string | undefined): void {
    this.#givenName = name;
    if (this.isConnected) this.#draw();
  }

  /** @internal */
  connectedCallback(): void {
    upgradeProperties(this, ['rank', 'suit', 'faceDown']);
    this.#draw();
    // A card that has a role, or is hidden from screen readers, is named by whoever placed it.
    if (this.matches('[role], [aria-hidden]')) return;
    this.#root.addEventListener('transitionend', this.#fitInk);
    requestAnimationFrame(this.#fitInk);
    followLanguage(this, (wording) => {
      this.#words = new Sentences(wording);
      this.#draw();
    });
  }

  /** @internal */
  adoptedCallback(): void {
    adoptStyles(this.#root, [styles]);
  }

  /** @internal */
  disconnectedCallback(): void {
    stopFollowingLanguage(this);
  }

  /** @internal */
  attributeChangedCallback(name: string): void {
    if (name === 'rank') this.#rank = readAttribute(this, name, parseRank);
    if (name === 'suit') this.#suit = readAttribute(this, name, parseSuit);
    if (this.isConnected) this.#draw();
  }

  /** A game gives its cards inks that read on the page's `--spider-card-face`. A card on its own finds them itself. */
  #fitInk = (): void => {
    const face = this.#root.firstElementChild as HTMLElement | null;
    if (!face || !this.isConnected) return;
    const { backgroundColor } = getComputedStyle(face);
    const palette = backgroundColor && paletteFor('green', { 'card-face': parseColour(backgroundColor) });
    face.toggleAttribute('data-alone', true);
    if (palette && face.matches('.face'))
      for (const suit of SUIT_PROPERTIES)
        face.style.setProperty(`--spider-_${suit}`, formatColour(palette[suit]));
  };

  #draw(): void {
    const rank = this.#rank;
    const suit = this.#suit;
    const face = rank && suit && !this.faceDown ? { rank, suit } : undefined;
    const design = face ? face.rank + face.suit : 'back';
    if (design !== this.#drawn)
      this.#root.replaceChildren(face ? drawFace(face.rank, face.suit) : drawBack());
    if (this.#drawn && design !== this.#drawn && this.#words) requestAnimationFrame(this.#fitInk);
    this.#drawn = design;

    const name = this.#givenName ?? (face ? this.#words?.card(face) : this.#words?.say('faceDownCard'));
    setAttributes(this.#root.firstElementChild!, {
      role: name && 'img',
      'aria-label': name,
      'aria-hidden': !name && 'true',
    });
  }
}
