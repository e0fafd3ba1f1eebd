import { LESSONS } from '../../controller/lessons.js';
import { within } from '../../controller/mode.js';
import type { Snapshot } from '../../controller/snapshot.js';
import type { Commands } from '../commands/commands.js';
import type { Notice } from '../panels/notice-box.js';
import { exerciseInWords } from '../words/coach-words.js';
import type { Sentences } from '../words/sentences.js';

/** What a lesson or a puzzle asks for, and how the player has done. */
export function trainingNotice(
  { mode }: Snapshot,
  { commands, words }: { commands: Commands; words: Sentences },
): Notice | undefined {
  const [lesson, puzzle] = [within(mode, 'learning'), within(mode, 'practising')];
  const attempt = within(mode, 'exercise');
  if (!attempt || !(lesson ?? puzzle)) return undefined;
  const isOpen = attempt.verdict === 'unfinished';
  const lead = lesson
    ? words.say('lessonOf', { step: lesson.index + 1, count: LESSONS.length })
    : 'text' in puzzle!.source && words.say('fromYourGame');
  const isUncovered = attempt.step.table.columns.some(({ cards, hidden }) => hidden.length && !cards.length);
  const text = [isOpen && lead, exerciseInWords(words, attempt), isUncovered && words.say('staysHidden')]
    .filter(Boolean)
    .join(' ');
  const onward =
    attempt.verdict !== 'reached' ? 'skip' : lesson?.index === LESSONS.length - 1 ? 'play' : 'next';
  const line = within(mode, 'previewing');
  const actions = line
    ? [commands.offer('pauseLine', line.isPaused ? 'play' : 'pause'), commands.offer('leave', 'stop')]
    : [commands.offer('tryIt', 'tryAgain'), commands.offer('showMe'), commands.offer('next', onward)];
  return {
    // Two puzzles may ask for the same, and each is to be spoken.
    id: `${JSON.stringify(puzzle?.source)} ${text}`,
    text,
    actions: actions.flat(),
    dismiss: () => commands.run('stopTraining'),
    isLead: true,
    hasMainAction: !isOpen,
  };
}
