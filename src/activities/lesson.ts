import type { Context } from '../controller/activity.js';
import type { Commands } from '../controller/commands.js';
import type { Snapshot } from '../controller/snapshot.js';
import { type Level, LEVELS } from '../engine/cards.js';
import { gameFrom } from '../engine/game.js';
import type { Phrase } from '../messages/phrase.js';
import { Exercise } from './exercise.js';
import { taughtLineGoal } from './goals/taught-line.js';
import { type LessonName, LESSONS, linesOf, tableOf } from './lesson-tables.js';

/** The second lesson is offered at the end of a player's first win, and of their first game at two suits. */
export function offersSecondLesson({ outlook, past, play, settings }: Snapshot): boolean {
  if (!past || settings.secondLesson || play.imported) return false;
  const { played, won } = past.history.totals(play.suits);
  if (play.suits === 2 && played === 1) return true;
  const hasWonAt = (suits: Level): boolean => suits !== play.suits && past.history.totals(suits).won > 0;
  return outlook === 'won' && won === 1 && !LEVELS.some(hasWonAt);
}

/** One table of a lesson: by default the first that is not done, or the first of all once they all are. */
export class Lesson extends Exercise {
  override readonly feature = 'practice';

  constructor(
    context: Context,
    readonly name: LessonName,
    readonly index = context.profile.settings[name] % LESSONS[name].length,
  ) {
    const [topic, columns, lines, stock] = LESSONS[name][index]!;
    const start = gameFrom(tableOf(columns, stock)).now;
    super(context, taughtLineGoal(start, linesOf(lines), [`lesson${topic}`, `lesson${topic}Done`]));
    // A newcomer does not know yet which pile is the stock.
    if (lines === 'x') this.light(this.goal.solution, { isNews: false });
  }

  get isLast(): boolean {
    return this.index === LESSONS[this.name].length - 1;
  }

  override get words(): Phrase[] {
    const lead: Phrase = ['lessonOf', { step: this.index + 1, count: LESSONS[this.name].length }];
    return this.verdict === 'unfinished' ? [lead, ...super.words] : super.words;
  }

  override get commands(): Commands {
    const { activities } = this.context;
    const next = (): unknown =>
      this.isLast
        ? activities.end(this)
        : activities.begin(new Lesson(this.context, this.name, this.index + 1));
    return { ...super.commands, next: this.verdict === 'reached' && next };
  }

  protected override onProgress(event: Exercise['verdict'] | 'helped'): void {
    if (event === 'reached') this.context.profile.changeSettings({ [this.name]: this.index + 1 });
  }
}
