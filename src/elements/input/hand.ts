import { countThatFits, liftableCount, targetsWithin } from '../../advice/reach.js';
import { tapTarget } from '../../advice/tap.js';
import type { Snapshot } from '../../controller/snapshot.js';
import type { Card } from '../../engine/cards.js';
import { type CardMove, cardMove, liftRefusal, movableCount, type Move } from '../../engine/moves.js';
import { sightOf } from '../../engine/table.js';
import type { Voice } from '../panels/voice.js';
import type { Saying, Sentences } from '../words/sentences.js';
import type { Board, Spot } from '../table/board.js';
import type { Refusals } from './refusals.js';

interface HandParts {
  board: Board;
  refusals: Refusals;
  voice: Voice;
  words: Sentences;
  snapshot: () => Pick<Snapshot, 'advice' | 'settings'>;
  /** False while the table on show is not one to play on. */
  admit: () => boolean;
  play: (move: Move) => boolean;
  onHold: (isHolding: boolean) => void;
}

/** The cards that the player has picked up, by any means, and the requests that put them down. */
export class Hand {
  #held: Spot | undefined;
  /** What the player was told on picking the cards up. */
  #prompt: Saying = '';
  #targets: number[] = [];

  constructor(private readonly parts: HandParts) {}

  get held(): Spot | undefined {
    return this.#held;
  }

  /** The columns that can take the held cards. */
  get targets(): readonly number[] {
    return this.#targets;
  }

  /** Takes cards in hand and lights the columns that can take them, or says why they will not move. */
  lift(spot: Spot): boolean {
    const { board, snapshot } = this.parts;
    this.release();
    if (!this.#canLift(spot)) return false;
    this.#held = spot;
    this.parts.onHold(true);
    this.#targets = targetsWithin(board.table, spot.column, spot.count, snapshot().settings);
    board.hold(board.cardsAt(spot), this.#targets);
    return true;
  }

  /** Lifts cards that no pointer is carrying, and says what to do next. */
  pickUp(spot: Spot): void {
    if (!this.lift(spot)) return;
    this.#prompt = (words) => words.say('pickedUp', { cards: words.run(this.#cardsAt(spot)) });
    this.parts.voice.keep(this.#prompt);
  }

  /** Picks up the cards that are lit in a column, or else as much of it as can move. */
  pickUpColumn(column: number): void {
    const lit = this.#litMove({ column, count: 1 });
    this.pickUp({
      column,
      count: lit?.count ?? (movableCount(this.parts.board.table.columns[column]!) || 1),
    });
  }

  /** Only one part of a run can fit on a card, so that is the part that goes. An empty column takes what is held. */
  putDown(to: number): void {
    const { board, play, snapshot } = this.parts;
    const { column, count } = this.#held!;
    this.release();
    play(cardMove(column, to, countThatFits(board.table, column, to, snapshot().settings) || count));
  }

  putBack(): void {
    this.release();
    this.parts.voice.speak(this.parts.words.say('putBack'));
  }

  release(): void {
    if (!this.#held) return;
    this.#held = undefined;
    this.parts.onHold(false);
    this.parts.board.hold([], []);
    this.parts.voice.withdraw(this.#prompt);
  }

  /** Enter, a screen reader's click, or a tap when the player chooses columns: picks up, and then puts down. */
  choose(spot: Spot): void {
    const held = this.#held;
    if (!held) this.pickUp({ ...spot, count: this.#litMove(spot)?.count ?? (spot.count || 1) });
    else if (spot.column !== held.column) this.putDown(spot.column);
    else if (spot.count && spot.count !== held.count) this.pickUp(spot);
    else this.putBack();
  }

  tap(spot: Spot): void {
    const { board, play, snapshot } = this.parts;
    const move = snapshot().advice?.lit;
    const isDestination =
      move?.type === 'move' &&
      move.to === spot.column &&
      spot.count === Math.min(board.table.columns[move.to]!.cards.length, 1);
    const lit = isDestination ? move : this.#litMove(spot);
    if (this.#held || (spot.count && snapshot().settings.chooseColumn)) this.choose(spot);
    else if (lit) play({ ...lit });
    else if (spot.count && this.#canLift(spot)) this.#sendToBestPlace(spot);
  }

  /** The move that a hint or the solver has lit, if it carries this card. */
  #litMove({ column, count }: Spot): CardMove | undefined {
    const move = this.parts.snapshot().advice?.lit;
    return move?.type === 'move' && move.from === column && count > 0 && count <= move.count
      ? move
      : undefined;
  }

  #sendToBestPlace(spot: Spot): void {
    const { board, play, refusals, words } = this.parts;
    const to = tapTarget(sightOf(board.table), spot.column, spot.count);
    if (to !== undefined) play(cardMove(spot.column, to, spot.count));
    else refusals.refuse(words.needs(this.#cardsAt(spot)[0]!), { shaken: board.cardsAt(spot) });
  }

  #canLift({ column, count }: Spot): boolean {
    const { admit, board, refusals, snapshot } = this.parts;
    if (!admit()) return false;
    const source = board.table.columns[column]!;
    if (count <= liftableCount(source, snapshot().settings)) return true;
    refusals.explain(cardMove(column, column, count), liftRefusal(source, count)!);
    return false;
  }

  #cardsAt({ column, count }: Spot): Card[] {
    return this.parts.board.table.columns[column]!.cards.slice(-count);
  }
}
