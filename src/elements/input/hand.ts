import { tapTarget } from '../../advice/tap.js';
import type { Snapshot } from '../../controller/snapshot.js';
import {
  type CardMove,
  cardMove,
  liftRefusal,
  mostThatFit,
  movableCount,
  type Move,
  targetsOf,
} from '../../engine/moves.js';
import { sightOf } from '../../engine/table.js';
import type { Voice } from '../panels/voice.js';
import type { Sentences } from '../sentences.js';
import type { Board, Spot } from '../table/board.js';
import type { Refusals } from './refusals.js';

interface HandParts {
  board: Board;
  refusals: Refusals;
  voice: Voice;
  words: Sentences;
  snapshot: () => Pick<Snapshot, 'advice' | 'settings'>;
  play: (move: Move) => boolean;
}

/** The cards that the player has picked up, by any means, and the requests that put them down. */
export class Hand {
  #held: Spot | undefined;
  /** What the player was told on picking the cards up. */
  #prompt = '';

  constructor(private readonly parts: HandParts) {}

  get held(): Spot | undefined {
    return this.#held;
  }

  /** Takes cards in hand and lights the columns that can take them, or says why they will not move. */
  lift(spot: Spot): boolean {
    const { board } = this.parts;
    this.release();
    if (!this.#canLift(spot)) return false;
    this.#held = spot;
    board.hold(board.cardsAt(spot), targetsOf(board.table, spot.column, spot.count));
    return true;
  }

  /** Lifts cards that no pointer is carrying, and says what to do next. */
  pickUp(spot: Spot): void {
    const { voice, words } = this.parts;
    if (!this.lift(spot)) return;
    this.#prompt = words.say('pickedUp', { cards: this.#name(spot) });
    voice.keep(this.#prompt);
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
    const { board, play } = this.parts;
    const { column, count } = this.#held!;
    this.release();
    const fitting = board.table.columns[to]!.cards.length ? mostThatFit(board.table, column, to) : 0;
    play(cardMove(column, to, fitting || count));
  }

  putBack(): void {
    this.release();
    this.parts.voice.speak(this.parts.words.say('putBack'));
  }

  release(): void {
    if (!this.#held) return;
    this.#held = undefined;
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
    const { play, snapshot } = this.parts;
    const lit = this.#litMove(spot);
    if (this.#held || (spot.count && snapshot().settings.chooseColumn)) this.choose(spot);
    else if (lit) play({ ...lit });
    else if (spot.count && this.#canLift(spot)) this.#sendToBestPlace(spot);
  }

  /** Says where a spot's cards can go. */
  describeTargets(spot: Spot): void {
    const { board, voice, words } = this.parts;
    if (!this.#canLift(spot)) return;
    const targets = targetsOf(board.table, spot.column, spot.count);
    const values = { cards: this.#name(spot), ...words.columns(targets, 'disjunction') };
    voice.show(words.say(targets.length ? 'canGo' : 'noPlace', values));
  }

  /** The move that a hint or the solver has lit, if it carries this card. */
  #litMove({ column, count }: Spot): CardMove | undefined {
    const move = this.parts.snapshot().advice?.moves[0];
    return move?.type === 'move' && move.from === column && count > 0 && count <= move.count
      ? move
      : undefined;
  }

  #sendToBestPlace(spot: Spot): void {
    const { board, play, refusals, words } = this.parts;
    const to = tapTarget(sightOf(board.table), spot.column, spot.count);
    if (to !== undefined) play(cardMove(spot.column, to, spot.count));
    else refusals.refuse(words.say('noPlace', { cards: this.#name(spot) }), { shaken: board.cardsAt(spot) });
  }

  #canLift({ column, count }: Spot): boolean {
    const { board, refusals } = this.parts;
    const reason = liftRefusal(board.table.columns[column]!, count);
    if (reason) refusals.explain(cardMove(column, column, count), reason);
    return !reason;
  }

  #name({ column, count }: Spot): string {
    return this.parts.words.run(this.parts.board.table.columns[column]!.cards.slice(-count));
  }
}
