import { LESSONS } from '../../controller/lessons.js';
import { within } from '../../controller/mode.js';
import type { Snapshot } from '../../controller/snapshot.js';
import type { Commands } from '../commands/commands.js';
import type { Notice } from '../panels/notice-box.js';
import type { Sentences } from '../words/sentences.js';

/** What a lesson asks for, and how the player has done. */
export function trainingNotice(
  { mode }: Snapshot,
  { commands, words }: { commands: Commands; words: Sentences },
): Notice | undefined {
  const [lesson, attempt] = [within(mode, 'learning'), within(mode, 'exercise')];
  if (!lesson || !attempt) return undefined;
  const { exercise, verdict } = attempt;
  const said = exercise.words[verdict === 'judging' ? 'unfinished' : verdict];
  const isLast = lesson.index === LESSONS.length - 1;
  const place = words.say('lessonOf', { step: lesson.index + 1, count: LESSONS.length });
  return {
    id: said,
    text: verdict === 'reached' ? words.say(said) : `${place} ${words.say(said)}`,
    actions: [...commands.offer('next', isLast ? 'play' : 'next'), ...commands.offer('showMe')],
    dismiss: () => commands.run('stopTraining'),
    isLead: true,
  };
}
