import { liftableCount, targetsWithin } from '../../advice/reach.js';
import { type RelatedCards, relatedCards } from '../../advice/related-cards.js';
import type { Snapshot } from '../../controller/snapshot.js';
import { sightOf } from '../../engine/table.js';
import type { Voice } from '../panels/voice.js';
import type { Board, Spot } from '../table/board.js';
import { relatedInWords } from '../words/hint-words.js';

/** Long enough that a player who is only passing over a card, or tapping it, sees nothing. */
const REST_MS = 600;

interface CardInspectorParts {
  board: Board;
  voice: Voice;
  snapshot: () => Pick<Snapshot, 'settings'> | undefined;
}

/** Marks the cards related to one that the mouse, a finger or the keyboard's cursor rests on. */
export class CardInspector {
  #restingOn: EventTarget | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isShowing = false;
  #pointerAt = '';

  constructor(private readonly parts: CardInspectorParts) {
    const { surface } = parts.board;
    surface.addEventListener('pointermove', ({ buttons, clientX, clientY, target }) => {
      const isStill = this.#pointerAt === `${clientX} ${clientY}`;
      this.#pointerAt = `${clientX} ${clientY}`;
      // A card that arrives under a still mouse is not being rested on.
      if (!buttons && !isStill) this.#restOn(target);
    });
    surface.addEventListener('pointerdown', ({ pointerType, target }) => {
      this.clear();
      if (pointerType !== 'mouse') this.#restOn(target);
    });
    surface.addEventListener('focusin', ({ target }) => {
      if (target !== surface) this.#restOn(target);
    });
    surface.addEventListener('focusout', () => this.#isShowing && this.clear());
    // A finger hides what it rests on, so what a long press has marked stays after it.
    surface.addEventListener('pointerup', () => this.#isShowing || this.clear());
    surface.addEventListener('pointerleave', ({ pointerType }) => pointerType === 'mouse' && this.clear());
    surface.addEventListener('contextmenu', (event) => {
      if (this.#restingOn && event.pointerType === 'touch') event.preventDefault();
    });
  }

  get isShowing(): boolean {
    return this.#isShowing;
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.#restingOn = null;
    this.#isShowing = false;
    for (const mark of ['read', 'host', 'heir'] as const) this.parts.board.mark(mark);
  }

  /** Marks the related cards at once, and says where it can go and where they lie. */
  describe(spot: Spot): void {
    const { board, snapshot, voice } = this.parts;
    const { table } = board;
    const { settings } = snapshot()!;
    const column = table.columns[spot.column]!;
    if (!spot.count) return voice.show((words) => words.column(column, spot.column));
    const cards = column.cards.slice(-spot.count);
    const canLift = spot.count <= liftableCount(column, settings);
    const targets = canLift ? targetsWithin(table, spot.column, spot.count, settings) : [];
    const related = this.#mark(spot);
    voice.show((words) => {
      const where = targets.length
        ? words.say('canGo', { cards: words.run(cards), ...words.columns(targets, 'disjunction') })
        : words.needs(cards[0]!);
      return [where, ...relatedInWords(words, related)].join(' ');
    });
  }

  #restOn(target: EventTarget | null): void {
    const { board, snapshot } = this.parts;
    if (target === this.#restingOn) return;
    this.clear();
    const spot = board.spotOf(target);
    if (!spot?.count || spot.count > board.table.columns[spot.column]!.cards.length) return;
    if (!snapshot()?.settings.relatives) return;
    this.#restingOn = target;
    this.#timer = setTimeout(() => board.isHolding || this.#mark(spot), REST_MS);
  }

  #mark(spot: Spot): RelatedCards {
    const { board } = this.parts;
    const related = relatedCards(sightOf(board.table), spot.column, spot.count);
    this.#isShowing = true;
    board.mark('read', board.cardsAt(spot).slice(0, 1));
    board.mark('host', board.elementsOf(related.hosts.map(({ card }) => card)));
    board.mark('heir', board.elementsOf(related.heirs.map(({ card }) => card)));
    return related;
  }
}
