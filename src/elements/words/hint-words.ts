import type { Lead } from '../../advice/facts.js';
import type { HintLine } from '../../advice/hint-line.js';
import type { RelatedCards } from '../../advice/related-cards.js';
import type { Advice } from '../../controller/activity.js';
import type { Card } from '../../engine/cards.js';
import type { Move } from '../../engine/moves.js';
import type { Table } from '../../engine/table.js';
import type { MessageKey } from '../../messages/english.js';
import type { Sentences } from './sentences.js';

const GAINS: Record<HintLine['reason'], MessageKey> = {
  'finishes-run': 'goalRun',
  'turns-card': 'goalCard',
  'empties-column': 'goalColumn',
  'builds-run': 'hintBuildsRun',
  tidies: 'hintTidies',
  'fills-column': 'hintFillsColumn',
  deal: 'hintFillsColumn',
  wins: 'hintWins',
};

function onto(words: Sentences, cards: readonly Card[], under: Card | undefined): string {
  const values = { cards: words.run(cards), card: under ? words.card(under) : '' };
  return words.say(under ? 'moveOnto' : 'moveToEmpty', values);
}

/** "3♠ 2♠ onto 4♥" */
export function moveInWords(words: Sentences, { columns }: Table, move: Move): string {
  if (move.type === 'deal') return words.say('aDeal');
  return onto(words, columns[move.from]!.cards.slice(-move.count), columns[move.to]!.cards.at(-1));
}

/** "turns up a card in column 7". For a longer line it says that the lit move is only part of that. */
export function gainInWords(words: Sentences, { reason, steps, goal }: HintLine): string {
  const gain = words.say(
    GAINS[reason],
    goal && { column: goal.column + 1, card: goal.cards[0] ? words.card(goal.cards[0]) : '' },
  );
  if (!steps[1] || reason === 'fills-column') return gain;
  return words.say(reason === 'wins' ? 'hintLine' : 'partOfLine', { gain, count: steps.length });
}

const LEADS = { runs: 'leadRuns', turned: 'leadCards', empty: 'leadColumns', joins: 'leadJoins' } as const;

/** "an empty column and 2 joins in suit". A line that is ahead in nothing that can be counted has only its odds. */
export const leadsInWords = (words: Sentences, leads: readonly Lead[]): string =>
  words.list(leads.map(([name, count]) => words.say(LEADS[name], { count }))) || words.say('leadOdds');

/** The lit move, with the stack move that it belongs to if the player must make that by hand. */
export function nextInWords(words: Sentences, { from, lit, steps }: Advice): string {
  const { carries, whole } = steps[0]!;
  const move = moveInWords(words, from.table, lit);
  return carries && lit !== whole
    ? words.say('toCarry', { move, stack: onto(words, carries.cards, carries.onto) })
    : move;
}

/** What this hint lacks, or why a deal and not the move that is open. */
export function whyInWords(words: Sentences, { from, why }: Advice): string {
  if (!why) return '';
  if ('move' in why) return words.say(why.kind, { move: moveInWords(words, from.table, why.move) });
  return words.say(why.kind, { lead: leadsInWords(words, why.lead ? [why.lead] : []) });
}

/** A listener finds a place by its column's number. */
export function adviceAloud(words: Sentences, advice: Advice, { withGain = true } = {}): string {
  const { lit } = advice;
  const why = whyInWords(words, advice);
  const withWhy = (sentence: string): string => (why ? `${sentence} ${why}` : sentence);
  if (lit.type === 'deal') return withWhy(words.say('hintDeal'));
  const cards = words.run(advice.from.table.columns[lit.from]!.cards.slice(-lit.count));
  if (!withGain) return words.say('tryMove', { cards, column: lit.to + 1 });
  return withWhy(words.say('hintMove', { cards, column: lit.to + 1, gain: gainInWords(words, advice) }));
}

/** Where the cards lie that one could go on but for those that cover them, and the cards that its run needs. */
export function relatedInWords(words: Sentences, { hosts, heirs }: RelatedCards): string[] {
  const where = (key: MessageKey, cards: RelatedCards['hosts'], name: (card: Card) => string): string[] => {
    const columns = words.columns([...new Set(cards.map(({ column }) => column))]);
    return cards[0] ? [words.say(key, { card: name(cards[0].card), ...columns })] : [];
  };
  return [
    ...where(
      'hostsBuried',
      hosts.filter(({ isCovered }) => isCovered),
      ({ rank }) => words.rank(rank),
    ),
    ...where('heirsLie', heirs, (card) => words.card(card)),
  ];
}
