import type { Exercise } from '../../activities/exercise.js';
import { RULES } from '../../activities/goals/target.js';
import { leadsOf } from '../../advice/facts.js';
import { type Fault, turnFactsOf, withoutDeal } from '../../coach/faults.js';
import { type PlayedMove, searchReplay } from '../../coach/turns.js';
import type { Mistake } from '../../coach/verdict.js';
import type { Card } from '../../engine/cards.js';
import type { Step } from '../../engine/game.js';
import type { CardMove, Move } from '../../engine/moves.js';
import { runToEnd } from '../../engine/search.js';
import type { Table } from '../../engine/table.js';
import type { MessageKey } from '../../messages/english.js';
import { leadsInWords, moveInWords } from './hint-words.js';
import { type Sentences, SUIT_NAMES } from './sentences.js';

/* The words for a fault, and for the goal that makes it good. */

export const HABIT_NAMES = {
  'missed-run': 'habitRun',
  'dealt-early': 'habitDeal',
  'spent-space': 'habitSpace',
  'missed-join': 'habitJoin',
} as const satisfies Record<Fault, MessageKey>;

/** Some moves from a table, less any deal. */
class Line {
  readonly moves: PlayedMove[];
  readonly end: Table;

  constructor(start: Table, moves: readonly Move[]) {
    this.moves = runToEnd(searchReplay(start, withoutDeal(moves)));
    this.end = this.moves.at(-1)?.table ?? start;
  }

  /** The card of its own suit that a card ends on. */
  joinedTo(card: Card): Card | undefined {
    const cards = this.end.columns.find(({ cards }) => cards.includes(card))?.cards;
    const under = cards?.[cards.indexOf(card) - 1];
    return under?.suit === card.suit && under.rank === card.rank + 1 ? under : undefined;
  }

  /** The last move to fill a column that then stays filled. */
  get filling(): PlayedMove | undefined {
    return this.#last(
      (played) => isToEmpty(played) && !!this.end.columns[(played.move as CardMove).to]!.cards[0],
    );
  }

  /** The last move to empty a column that then stays empty. */
  get emptying(): PlayedMove | undefined {
    return this.#last(({ move }) => !this.end.columns[(move as CardMove).from]!.cards[0]);
  }

  #last(isWanted: (played: PlayedMove) => boolean): PlayedMove | undefined {
    return this.moves.filter(isWanted).at(-1);
  }
}

const isToEmpty = ({ before, move }: PlayedMove): boolean => !before.columns[(move as CardMove).to]!.cards[0];

/** Names the cards by which the better line has what the played one lacks. */
function evidenceFor(words: Sentences, fault: Fault | null, played: Line, better: Line): string | undefined {
  const about = (key: MessageKey, move: PlayedMove | undefined, card?: Card): string | undefined =>
    move && words.say(key, { cards: words.run(move.moved), card: words.card(card ?? move.moved[0]!) });
  if (fault === 'missed-run') {
    const [run] = better.moves.flatMap(({ finished }) => finished);
    const { before, move } = better.moves[0]!;
    return words.say('couldFinish', {
      move: moveInWords(words, before, move),
      suit: words.say(SUIT_NAMES[run!.cards[0]!.suit]),
    });
  }
  if (fault === 'dealt-early') return about('couldTurn', better.moves.at(-1));
  if (fault === 'spent-space')
    return about('tookSpace', played.filling) ?? about('couldEmpty', better.emptying);
  const isJoinedOnlyByBetter = ({ moved: [card] }: PlayedMove): unknown =>
    better.joinedTo(card!) && !played.joinedTo(card!);
  const join = fault ? better.moves.find(isJoinedOnlyByBetter) : undefined;
  if (join) return about('couldJoin', join, better.joinedTo(join.moved[0]!));
  return about('parted', fault ? played.moves.find(isJoinedOnlyByBetter) : undefined);
}

/** What went wrong, by its cards, and what the better line gives up for that. */
export function faultInWords(
  words: Sentences,
  game: readonly Step[],
  { from, to, better, fault }: Mistake,
): string {
  const { table } = game[from]!;
  const moves = game.slice(from + 1, to + 1).map(({ outcome }) => outcome!.move);
  const [playedLine, betterLine] = [new Line(table, moves), new Line(table, better.moves)];
  const [playedFacts, betterFacts] = [turnFactsOf(table, moves), turnFactsOf(table, better.moves)];
  const [losses, gains] = [leadsOf(playedFacts, betterFacts), leadsOf(betterFacts, playedFacts)];
  const firstOf = ([move]: readonly Move[]): string => moveInWords(words, table, move!);
  return [
    evidenceFor(words, fault, playedLine, betterLine) ??
      words.say('choseWorse', { move: firstOf(moves), better: firstOf(better.moves) }),
    fault === 'spent-space' && betterLine.moves.some(isToEmpty) && words.say('borrows'),
    losses[0] &&
      words.say('tradeOff', { loss: leadsInWords(words, losses), gain: leadsInWords(words, gains) }),
  ]
    .filter(Boolean)
    .join(' ');
}

export const ruleInWords = ({ say }: Sentences, { fault }: Mistake): string =>
  say(fault ? RULES[fault] : 'ruleChoice');

/** What an exercise asks for, or how it has gone. */
export const exerciseInWords = (words: Sentences, exercise: Exercise): string =>
  exercise.words.map((phrase) => words.phrase(phrase)).join(' ');
