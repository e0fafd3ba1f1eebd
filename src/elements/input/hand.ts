import { tapTarget } from '../../advice/tap.js';
import { topRunLength } from '../../engine/cards.js';
import {
  cardMove,
  liftRefusal,
  mostThatFit,
  type Move,
  type Refusal,
  targetsOf,
} from '../../engine/moves.js';
import { emptyColumns, sightOf } from '../../engine/table.js';
import type { Stage } from '../game/stage.js';
import type { Spot } from '../table/board.js';

/** The cards that the player has picked up, by any means, and the requests that put them down. */
export class Hand {
  held: Spot | undefined;

  constructor(private readonly stage: Stage) {}

  /** Picks cards up and lights the columns that can take them, or says why they will not move. */
  pickUp(spot: Spot, announce = true): boolean {
    const { board, table, voice, words } = this.stage;
    this.release();
    if (!this.#canLift(spot)) return false;
    board.clearAnswers();
    this.held = spot;
    const cards = board.cardsAt(spot);
    for (const card of cards) card.setAttribute('aria-selected', 'true');
    board.mark('held', cards);
    board.mark(
      'target',
      targetsOf(table, spot.column, spot.count).map((column) => board.topOf(column)),
    );
    if (announce) voice.speak(words.say('pickedUp', { cards: this.#name(spot) }));
    return true;
  }

  /** Picks up as much of a column as can move. */
  pickUpColumn(column: number): void {
    this.pickUp({ column, count: topRunLength(this.stage.table.columns[column]!.cards) || 1 });
  }

  /** Only one part of a run can fit on a card, so that is the part that goes. An empty column takes what is held. */
  putDown(to: number): void {
    const { controller, table } = this.stage;
    const { column, count } = this.held!;
    this.release();
    const fitting = table.columns[to]!.cards.length ? mostThatFit(table, column, to) : 0;
    controller.play(cardMove(column, to, fitting || count));
  }

  putBack(): void {
    this.release();
    this.stage.voice.speak(this.stage.words.say('putBack'));
  }

  release(): void {
    const { board } = this.stage;
    for (const card of board.marked('held')) card.removeAttribute('aria-selected');
    this.held = undefined;
    board.mark('held');
    board.mark('target');
  }

  /** Enter, or a tap when the player chooses columns: picks up, and then puts down. */
  choose(spot: Spot): void {
    const { held } = this;
    if (!held) this.pickUp({ ...spot, count: spot.count || 1 });
    else if (spot.column !== held.column) this.putDown(spot.column);
    else if (spot.count && spot.count !== held.count) this.pickUp(spot);
    else this.putBack();
  }

  tap(spot: Spot): void {
    if (this.held || (spot.count && this.stage.controller.settings.chooseColumn)) this.choose(spot);
    else if (spot.count && this.#canLift(spot)) this.#sendToBestPlace(spot);
  }

  /** Says where a spot's cards can go. */
  describeTargets(spot: Spot): void {
    const { table, voice, words } = this.stage;
    if (!this.#canLift(spot)) return;
    const targets = targetsOf(table, spot.column, spot.count);
    const cards = this.#name(spot);
    voice.show(
      words.say(targets.length ? 'canGo' : 'noPlace', { cards, ...words.columns(targets, 'disjunction') }),
    );
  }

  /** Shows and says why the rules refuse a move. */
  explain(move: Move, reason: Refusal | 'too-long'): void {
    const { board, piles, table, words } = this.stage;
    const sentence = words.refusal(table, move, reason);
    if (reason === 'same-column') this.stage.voice.speak(sentence);
    else if (move.type === 'deal') {
      const blocking = reason === 'empty-column' ? emptyColumns(table) : [];
      this.#refuse(
        sentence,
        [piles.stock],
        blocking.map((column) => board.topOf(column)),
      );
    } else {
      const cards = board.cardsAt({ column: move.from, count: reason === 'no-cards' ? 0 : move.count });
      // The two cards where the run breaks.
      const breaks = reason === 'mixed-suits' || reason === 'not-in-order';
      const movable = topRunLength(table.columns[move.from]!.cards);
      this.#refuse(
        sentence,
        reason === 'face-down' ? cards.slice(0, 1) : cards,
        breaks ? cards.slice(-movable - 1).slice(0, 2) : [],
      );
    }
  }

  #sendToBestPlace(spot: Spot): void {
    const { board, controller, table, words } = this.stage;
    const to = tapTarget(sightOf(table), spot.column, spot.count);
    if (to !== undefined) controller.play(cardMove(spot.column, to, spot.count));
    else this.#refuse(words.say('noPlace', { cards: this.#name(spot) }), board.cardsAt(spot), []);
  }

  #canLift({ column, count }: Spot): boolean {
    const reason = liftRefusal(this.stage.table.columns[column]!, count);
    if (reason) this.explain(cardMove(column, column, count), reason);
    return !reason;
  }

  #refuse(sentence: string, shaken: HTMLElement[], atFault: HTMLElement[]): void {
    const { board, motion, sounds, voice } = this.stage;
    board.clearAnswers();
    board.mark('fault', atFault);
    motion.shake(shaken);
    sounds.play('refusal');
    voice.show(sentence);
  }

  #name({ column, count }: Spot): string {
    return this.stage.words.run(this.stage.table.columns[column]!.cards.slice(-count));
  }
}
