import { Preview } from '../../controller/preview.js';
import { Exercise } from '../../activities/exercise.js';
import { type Moment, ReviewActivity } from '../../activities/review.js';
import { LEAST_COST } from '../../coach/verdict.js';
import { activityOf } from '../../controller/activity.js';
import type { Snapshot } from '../../controller/snapshot.js';
import type { MessageKey } from '../../messages/english.js';
import { exerciseInWords, faultInWords, ruleInWords } from '../words/coach-words.js';
import type { Sentences } from '../words/sentences.js';
import { gainInWords, moveInWords, nextInWords } from '../words/hint-words.js';

/** The move counts straight after each deal. */
export const dealsIn = ({ steps }: ReviewActivity): number[] =>
  steps.flatMap(({ outcome, moveCount }) => (outcome?.move.type === 'deal' ? [moveCount] : []));

/** Only a won game shows 100%, and only one that is proved stuck shows 0%. */
const chanceInWords = (words: Sentences, chance: number): string =>
  words.percent(chance % 1 ? Math.min(Math.max(chance, 0.01), 0.99) : chance);

/** "Move 42 of 168: 63% to win" */
export function positionInWords(
  words: Sentences,
  { chances, steps, at: shown }: ReviewActivity,
  at = shown,
): string {
  const chance = chances[at];
  const move = words.say('moveOf', { move: at, count: steps.length - 1 });
  return chance === undefined ? move : words.say('chanceAt', { move, chance: chanceInWords(words, chance) });
}

/** The chart for a listener: the chance at the start, after each deal and at the end. */
export const chartInWords = (words: Sentences, review: ReviewActivity): string[] =>
  [...new Set([0, ...dealsIn(review), review.steps.length - 1])].map((at) => {
    const position = positionInWords(words, review, at);
    return review.steps[at]!.outcome?.move.type === 'deal' ? `${position}, ${words.say('aDeal')}` : position;
  });

export function labelOf({ kind, turn }: Moment): MessageKey {
  if (kind === 'luck') return turn.afterLuck! < turn.worth ? 'badLuck' : 'goodLuck';
  return kind === 'last-chance' ? 'lastChance' : kind;
}

function momentInWords(words: Sentences, { steps }: ReviewActivity, moment: Moment): string {
  const { say } = words;
  const { at, turn } = moment;
  const { afterLuck, chance, worth, odds } = turn;
  const isDeal = turn.moves.at(-1)!.type === 'deal';
  const change = (from: number, to: number) => ({
    from: chanceInWords(words, from),
    to: chanceInWords(words, to),
  });
  if (moment.kind === 'mistake') {
    const { mistake } = moment.turn;
    const risk = !!odds?.count && ` ${say('cardsLose', { ...odds })}`;
    const cost = say('chanceFell', change(chance, worth)) + (risk || '');
    return `${faultInWords(words, steps, mistake)} ${cost} ${ruleInWords(words, mistake)}`;
  }
  if (moment.kind === 'last-chance') {
    const move = moveInWords(words, steps[at]!.table, steps[at + 1]!.outcome!.move);
    const lost = say(moment.lastChance.isProvedLost ? 'lostHere' : 'maybeLostHere', { move });
    return chance - worth < LEAST_COST ? `${lost} ${say('couldNotKnow')}` : lost;
  }
  const cards = isDeal
    ? say('aDeal')
    : words.list(steps[at]!.outcome!.turned.map(({ card }) => words.card(card)));
  const isGood = afterLuck! > worth;
  const count = isGood ? odds!.count : odds!.total - odds!.count;
  // The deals are a sample, so their odds are rounded.
  const share = isDeal
    ? say(isGood ? 'dealsHelp' : 'dealsHurt', {
        count: Math.round((10 * count) / odds!.total) || 1,
        total: 10,
      })
    : say(isGood ? 'cardsHelp' : 'cardsHurt', { count, total: odds!.total });
  return `${say('soundThenLuck', { cards, ...change(worth, afterLuck!) })} ${share}`;
}

function summaryInWords(
  { say }: Sentences,
  { findings, lastChance, mistakes, steps }: ReviewActivity,
): string {
  if (findings.accuracy === undefined) return say('reviewing');
  const found = mistakes[0] ? say('mistakesFound', { count: mistakes.length }) : say('noMistakes');
  if (lastChance === 'never') return `${found} ${say('neverWinnable')}`;
  return lastChance?.step === steps.at(-1) ? `${found} ${say('stillWinnable')}` : found;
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
    const fault =
      isOpen && moment?.kind === 'mistake' && faultInWords(words, review.steps, moment.turn.mistake);
    return [fault, exerciseInWords(words, attempt)].filter(Boolean).join(' ');
  }
  if (!advice) return moment ? momentInWords(words, review, moment) : summaryInWords(words, review);
  if (advice.lit.type === 'deal') return words.say('hintDeal');
  return words.say('moveAndGain', { move: nextInWords(words, advice), gain: gainInWords(words, advice) });
}
