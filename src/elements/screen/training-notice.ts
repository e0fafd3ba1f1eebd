import type { Coach } from '../../activities/coach.js';
import { Lesson } from '../../activities/lesson.js';
import { PuzzleActivity } from '../../activities/practice.js';
import { activityOf } from '../../controller/activity.js';
import { Preview } from '../../controller/preview.js';
import type { Snapshot } from '../../controller/snapshot.js';
import type { Runner } from '../panels/button-row.js';
import type { Notice } from '../panels/notice-box.js';
import { exerciseInWords } from '../words/coach-words.js';
import type { Sentences } from '../words/sentences.js';

/** What a lesson or a puzzle asks for, and how the player has done. */
export function trainingNotice(
  { activities, past }: Snapshot,
  { coach: { isFinding }, commands, words }: { coach: Coach; commands: Runner; words: Sentences },
): Notice | undefined {
  const [lesson, puzzle] = [activityOf(activities, Lesson), activityOf(activities, PuzzleActivity)];
  const attempt = lesson ?? puzzle;
  if (!attempt) return undefined;
  const isOpen = attempt.verdict === 'unfinished';
  const isUncovered = attempt.step.table.columns.some(({ cards, hidden }) => hidden.length && !cards.length);
  const note = isUncovered && isOpen && !past?.rating.count && words.say('staysHidden');
  const text = isFinding
    ? words.say('oneMoment')
    : [note, exerciseInWords(words, attempt)].filter(Boolean).join(' ');
  const onward = puzzle?.showsResult
    ? 'nextSet'
    : attempt.verdict !== 'reached'
      ? 'skip'
      : lesson?.isLast
        ? 'play'
        : 'next';
  const line = activityOf(activities, Preview);
  const actions = line
    ? [commands.offer('pause', line.isPaused ? 'play' : 'pause'), commands.offer('leave', 'stop')]
    : [commands.offer('tryIt', 'tryAgain'), commands.offer('showMe'), commands.offer('next', onward)];
  return {
    id: text,
    text,
    actions: isFinding ? [] : actions.flat(),
    dismiss: () => commands.run('backToGame'),
    isLead: true,
    hasMainAction: !isOpen || puzzle?.showsResult,
  };
}
