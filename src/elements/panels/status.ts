import type { SolverHelp } from '../../activities/solver-help.js';
import { ReviewActivity } from '../../activities/review.js';
import { Exercise } from '../../activities/exercise.js';
import { Lesson } from '../../activities/lesson.js';
import { isRunning, timeOn } from '../../controller/clock.js';
import { activityOf } from '../../controller/activity.js';
import type { Snapshot } from '../../controller/snapshot.js';
import { html, setAttributes, setText } from '../dom.js';
import type { Sentences } from '../words/sentences.js';
import { Figures } from './figures.js';

/** The score, the moves, the clock and which kind of game this is. */
export class StatusBar {
  #figures: Figures;
  #level = html('span');
  #name = html('span');
  #verdict = html('span', { class: 'verdict' });
  #tick: ReturnType<typeof setTimeout> | undefined;
  readonly element: HTMLElement;

  constructor(
    private readonly words: Sentences,
    private readonly solver: SolverHelp,
  ) {
    this.#figures = new Figures(words);
    const about = html('div', { class: 'about' }, this.#name, ' ', this.#level);
    this.element = html(
      'div',
      { class: 'status', part: 'status' },
      ...this.#figures.elements,
      about,
      this.#verdict,
    );
  }

  draw(snapshot: Snapshot): void {
    const { activities, hidesGame, settings, step } = snapshot;
    const { analysis } = this.solver;
    const review = activityOf(activities, ReviewActivity);
    const { play } = review ?? snapshot;
    const { words } = this;
    const { say } = words;
    const tried = !review && activityOf(activities, Exercise)?.moves;
    // A lesson or a puzzle has only its moves to count.
    if (tried)
      this.#figures.draw({ ...step, moveCount: tried.length }, { ...settings, score: false, clock: false });
    else this.#figures.draw(step, settings);
    this.#drawTime(snapshot);

    const facts = [
      words.level(play.suits),
      play.day && say('dailyOf', { date: words.date(play.day, 'brief').replaceAll(' ', '\xa0') }),
      play.assisted && say('assisted'),
    ];
    const lesson = activityOf(activities, Lesson)?.name;
    setText(this.#name, say('title'));
    setText(
      this.#level,
      hidesGame && !review
        ? say(lesson === 'firstLesson' ? 'learn' : (lesson ?? 'practice'))
        : facts.filter(Boolean).join(' · '),
    );
    const verdict = !hidesGame && analysis.isLive && analysis.verdict;
    setText(this.#verdict, verdict ? say(verdict) : '');
    setAttributes(this.#verdict, { hidden: !verdict, 'data-verdict': verdict });
  }

  stopClock(): void {
    clearTimeout(this.#tick);
  }

  #drawTime(snapshot: Snapshot): void {
    const { activities, clock, settings } = snapshot;
    const time = activityOf(activities, ReviewActivity)?.play.time ?? timeOn(clock);
    this.stopClock();
    this.#figures.drawTime(time);
    if (settings.clock && isRunning(clock))
      this.#tick = setTimeout(() => this.#drawTime(snapshot), 1000 - (time % 1000));
  }
}
