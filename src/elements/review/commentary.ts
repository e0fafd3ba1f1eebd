import { type Moment, momentOnShow, type Reviewing } from '../../controller/review.js';
import { within } from '../../controller/mode.js';
import type { Snapshot } from '../../controller/snapshot.js';
import type { MessageKey } from '../../messages/english.js';
import type { Sentences } from '../words/sentences.js';
import { gainInWords, moveInWords, nextInWords } from '../words/hint-words.js';

/** How many of a mistake's moves are named. */
const MOVES_NAMED = 2;

/** The move counts straight after each deal. */
export const dealsIn = ({ steps }: Reviewing): number[] =>
  steps.flatMap(({ outcome, moveCount }) => (outcome?.move.type === 'deal' ? [moveCount] : []));

/** Only a won game shows 100%, and only one that is proved stuck shows 0%. */
const shortOfSure = (chance: number): number =>
  chance % 1 ? Math.min(Math.max(chance, 0.01), 0.99) : chance;

/** "Move 42 of 168: 63% to win" */
export function positionInWords(words: Sentences, { at, findings, steps }: Reviewing): string {
  const chance = findings.chances[at];
  const move = words.say('moveOf', { move: at, count: steps.length - 1 });
  return chance === undefined
    ? move
    : words.say('chanceAt', { move, chance: words.percent(shortOfSure(chance)) });
}

/** The chart for a listener: the chance at the start, after each deal and at the end. */
export const chartInWords = (words: Sentences, review: Reviewing): string[] =>
  [...new Set([0, ...dealsIn(review), review.steps.length - 1])].map((at) => {
    const position = positionInWords(words, { ...review, at });
    return review.steps[at]!.outcome?.move.type === 'deal' ? `${position}, ${words.say('aDeal')}` : position;
  });

export function nameOf(moment: Moment): MessageKey {
  if (moment.kind === 'luck') return moment.luck.change < 0 ? 'badLuck' : 'goodLuck';
  if (moment.kind === 'mistake') return 'mistake';
  return 'lastChance';
}

function playedInWords(words: Sentences, { steps }: Reviewing, from: number, to: number): string {
  const played = steps.slice(from + 1, to + 1);
  const named = played.length > MOVES_NAMED + 1 ? played.slice(0, MOVES_NAMED) : played;
  const moves = named.map(({ before, outcome }) => moveInWords(words, before!.table, outcome!.move));
  const count = played.length - named.length;
  return words.list(count ? [...moves, words.say('moreMoves', { count })] : moves);
}

const points = (share: number): number => Math.round(Math.abs(share) * 100);

function momentInWords(words: Sentences, review: Reviewing, moment: Moment): string {
  const { say } = words;
  const { at } = moment;
  if (moment.kind === 'mistake') {
    const { to, drop } = moment.mistake;
    return say('mistakeCost', { moves: playedInWords(words, review, at, to), count: points(drop) });
  }
  if (moment.kind === 'last-chance') {
    const move = playedInWords(words, review, at, at + 1);
    return say(moment.lastChance.isProvedLost ? 'lostHere' : 'maybeLostHere', { move });
  }
  const { by, change } = moment.luck;
  const key = by === 'deal' ? (change < 0 ? 'badDealt' : 'goodDealt') : change < 0 ? 'badCard' : 'goodCard';
  const turned = review.steps[at]!.outcome!.turned.map(({ card }) => words.card(card));
  return say(key, { card: words.list(turned), count: points(change) });
}

function summaryInWords({ say }: Sentences, { findings, lastChance, progress, steps }: Reviewing): string {
  const count = findings.mistakes.length;
  if (progress === 'judging') return say('reviewing');
  const sentences = [count ? say('mistakesFound', { count }) : say('noMistakes')];
  const end = steps.at(-1)!;
  if (progress === 'solving') sentences.push(say('thinking'));
  else if (lastChance === 'never') sentences.push(say('neverWinnable'));
  else if (lastChance?.step === end) sentences.push(say('stillWinnable'));
  return sentences.join(' ');
}

/** What there is to say of the position on show, or else of the whole game. */
export function commentOn(words: Sentences, review: Reviewing, { advice, mode }: Snapshot): string {
  const moment = momentOnShow(review);
  const { exercise, verdict } = within(mode, 'exercise') ?? {};
  if (exercise && !advice) return words.say(exercise.words[verdict === 'judging' ? 'unfinished' : verdict!]);
  if (!advice) return moment ? momentInWords(words, review, moment) : summaryInWords(words, review);
  if (advice.lit.type === 'deal') return words.say('hintDeal');
  const move = nextInWords(words, advice);
  return words.say(
    moment?.kind === 'mistake' && advice.from.moveCount === review.at ? 'better' : 'suggested',
    {
      move,
      gain: gainInWords(words, advice),
    },
  );
}
