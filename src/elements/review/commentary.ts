import { Preview } from '../../controller/preview.js';
import { Exercise } from '../../activities/exercise.js';
import { type Moment, ReviewActivity } from '../../activities/review.js';
import { activityOf } from '../../controller/activity.js';
import type { Snapshot } from '../../controller/snapshot.js';
import { RUNS_TO_WIN } from '../../engine/table.js';
import type { MessageKey } from '../../messages/english.js';
import { exerciseInWords, faultInWords } from '../words/coach-words.js';
import type { Sentences } from '../words/sentences.js';
import { gainInWords, moveInWords, nextInWords } from '../words/hint-words.js';

/** The move counts straight after each deal. */
export const dealsIn = ({ steps }: ReviewActivity): number[] =>
  steps.flatMap(({ outcome, moveCount }) => (outcome?.move.type === 'deal' ? [moveCount] : []));

/** Only a won game shows 100%, and only one that is proved stuck shows 0%. */
const shortOfSure = (chance: number): number =>
  chance % 1 ? Math.min(Math.max(chance, 0.01), 0.99) : chance;

/** "Move 42 of 168: 63% to win" */
export function positionInWords(
  words: Sentences,
  { findings, steps, at: shown }: ReviewActivity,
  at = shown,
): string {
  const chance = findings.chances[at];
  const move = words.say('moveOf', { move: at, count: steps.length - 1 });
  return chance === undefined
    ? move
    : words.say('chanceAt', { move, chance: words.percent(shortOfSure(chance)) });
}

/** The chart for a listener: the chance at the start, after each deal and at the end. */
export const chartInWords = (words: Sentences, review: ReviewActivity): string[] =>
  [...new Set([0, ...dealsIn(review), review.steps.length - 1])].map((at) => {
    const position = positionInWords(words, review, at);
    return review.steps[at]!.outcome?.move.type === 'deal' ? `${position}, ${words.say('aDeal')}` : position;
  });

export function labelOf(moment: Moment): MessageKey {
  if (moment.kind === 'luck') return moment.luck.change < 0 ? 'badLuck' : 'goodLuck';
  return moment.kind === 'last-chance' ? 'lastChance' : moment.kind;
}

const points = (share: number): number => Math.round(Math.abs(share) * 100);

function momentInWords(words: Sentences, review: ReviewActivity, moment: Moment): string {
  const { say } = words;
  const { at } = moment;
  if ('mistake' in moment) {
    const fault = faultInWords(words, review.steps, moment.mistake);
    return moment.kind === 'slip'
      ? fault
      : `${fault} ${say('costInGames', { count: points(moment.mistake.drop) })}`;
  }
  if (moment.kind === 'last-chance') {
    const move = moveInWords(words, review.steps[at]!.table, review.steps[at + 1]!.outcome!.move);
    return say(moment.lastChance.isProvedLost ? 'lostHere' : 'maybeLostHere', { move });
  }
  const { by, change } = moment.luck;
  const key = by === 'deal' ? (change < 0 ? 'badDealt' : 'goodDealt') : change < 0 ? 'badCard' : 'goodCard';
  const turned = review.steps[at]!.outcome!.turned.map(({ card }) => words.card(card));
  return say(key, { card: words.list(turned), count: points(change) });
}

function summaryInWords(
  { say }: Sentences,
  { findings, lastChance, progress, steps }: ReviewActivity,
): string {
  const count = findings.mistakes.length;
  if (progress === 'judging') return say('reviewing');
  const sentences = [count ? say('mistakesFound', { count }) : say('noMistakes')];
  const end = steps.at(-1)!;
  if (progress === 'solving') sentences.push(say('thinking'));
  else if (lastChance === 'never') sentences.push(say('neverWinnable'));
  else if (lastChance?.step === end) sentences.push(say('stillWinnable'));
  return sentences.join(' ');
}

export function hintsInWords({ say }: Sentences, { byHints }: ReviewActivity): string {
  if (!byHints) return '';
  const count = byHints.table.runs.length;
  return count === RUNS_TO_WIN
    ? say('spiderWon', { count: byHints.moves.length })
    : say('spiderLost', { count });
}

/** What there is to say of the position on show, or else of the whole game. */
export function commentOn(
  words: Sentences,
  review: ReviewActivity,
  { activities, advice }: Snapshot,
): string {
  const moment = review.moment;
  const attempt = activityOf(activities, Exercise);
  const preview = activityOf(activities, Preview);
  if (preview && !preview.line) return words.say('watching', { move: preview.at, count: preview.length });
  if (attempt && !advice) {
    const isOpen = attempt.verdict === 'unfinished' || attempt.verdict === 'judging';
    const fault = isOpen && moment?.kind === 'mistake' && faultInWords(words, review.steps, moment.mistake);
    return [fault, exerciseInWords(words, attempt)].filter(Boolean).join(' ');
  }
  if (advice && moment?.kind === 'slip')
    return `${faultInWords(words, review.steps, moment.mistake)} ${words.say('betterMove', { move: nextInWords(words, advice) })}`;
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
