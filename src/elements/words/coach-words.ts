import type { Exercise } from '../../activities/exercise.js';
import { FACT_NAMES } from '../../advice/facts.js';
import { type Fault, type TurnFacts, turnFactsOf } from '../../coach/faults.js';
import type { Mistake } from '../../coach/slips.js';
import { KING } from '../../engine/cards.js';
import type { Step } from '../../engine/game.js';
import { emptyColumns } from '../../engine/table.js';
import type { MessageKey } from '../../messages/english.js';
import { moveInWords } from './hint-words.js';
import type { Sentences } from './sentences.js';

/* The words for a fault, and for the goal that makes it good. */

export const HABIT_NAMES = {
  'missed-run': 'habitRun',
  'dealt-early': 'habitDeal',
  'spent-space': 'habitSpace',
  'missed-join': 'habitJoin',
} as const satisfies Record<Fault, MessageKey>;

const FACT_LABELS = {
  runs: 'factRuns',
  turned: 'factTurned',
  empty: 'factEmpty',
  joins: 'factJoins',
} as const;

interface Turns {
  readonly steps: readonly Step[];
  readonly start: TurnFacts;
  readonly played: TurnFacts;
  readonly better: TurnFacts;
}

function turnsOf(game: readonly Step[], { from, to, better }: Mistake): Turns {
  const { table } = game[from]!;
  const steps = game.slice(from + 1, to + 1);
  return {
    steps,
    start: turnFactsOf(table, []),
    played: turnFactsOf(
      table,
      steps.map(({ outcome }) => outcome!.move),
    ),
    better: turnFactsOf(table, better.moves),
  };
}

function spaceFault({ steps, start, played }: Turns): MessageKey {
  const end = steps.at(-1)!.table;
  const byKing = steps.find(({ before, outcome }) => {
    const {
      move,
      moved: [head],
    } = outcome!;
    if (move.type === 'deal' || head!.rank !== KING) return false;
    return !before!.table.columns[move.to]!.cards.length && end.columns[move.to]!.cards[0] === head;
  });
  if (byKing) return emptyColumns(byKing.before!.table).length === 1 ? 'faultOnlyKing' : 'faultKing';
  return played.empty < start.empty ? 'faultSpent' : 'faultSpace';
}

/** One sentence that a player could repeat. Where no name fits, it gives the move at which the lines part. */
export function faultInWords(words: Sentences, game: readonly Step[], mistake: Mistake): string {
  const { fault, from } = mistake;
  const turns = turnsOf(game, mistake);
  if (fault === 'missed-run') return words.say('faultRun');
  if (fault === 'dealt-early') return words.say('faultDeal');
  if (fault === 'spent-space') return words.say(spaceFault(turns));
  if (fault) return words.say(turns.played.hasDealt ? 'faultJoinDeal' : 'faultJoin');
  return words.say('faultUnnamed', {
    move: moveInWords(words, game[from]!.table, game[from + 1]!.outcome!.move),
  });
}

export interface Difference {
  readonly fact: string;
  readonly yours: string;
  readonly better: string;
}

/** The facts in which the two turns differ. Empty columns are counted, and the others are gains. */
export function differencesOf({ say }: Sentences, game: readonly Step[], mistake: Mistake): Difference[] {
  const { start, played, better } = turnsOf(game, mistake);
  // A finished run is twelve joins, which would only say the same again.
  const names = FACT_NAMES.filter(
    (name) => played[name] !== better[name] && (name !== 'joins' || played.runs === better.runs),
  );
  return names.map((name) => {
    const figure = (turn: TurnFacts): string =>
      say('number', { count: turn[name] - (name === 'empty' ? 0 : start[name]) });
    return { fact: say(FACT_LABELS[name]), yours: figure(played), better: figure(better) };
  });
}

/** What an exercise asks for, or how it has gone. */
export const exerciseInWords = (words: Sentences, exercise: Exercise): string =>
  exercise.words.map((phrase) => words.phrase(phrase)).join(' ');
