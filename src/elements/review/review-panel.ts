import { Preview } from '../../controller/preview.js';
import { Exercise } from '../../activities/exercise.js';
import type { Command } from '../../controller/commands.js';
import { activityOf } from '../../controller/activity.js';
import { ReviewActivity } from '../../activities/review.js';
import type { Snapshot } from '../../controller/snapshot.js';
import type { MessageKey } from '../../messages/english.js';
import { button, html, setAttributes, setText } from '../dom.js';
import { icon } from '../icons.js';
import { type Runner, actionButtons, ButtonRow } from '../panels/button-row.js';
import type { Voice } from '../panels/voice.js';
import type { Sentences } from '../words/sentences.js';
import { chartInWords, commentOn, labelOf, positionInWords } from './commentary.js';
import { Timeline } from './timeline.js';

interface ReviewParts {
  words: Sentences;
  voice: Pick<Voice, 'speak'>;
  commands: Runner;
  onResize: () => void;
}

/** The review, under the columns. The table above it shows the position that it is about. */
export class ReviewPanel {
  readonly element = html('section', { class: 'review', part: 'notice', hidden: true });
  #position = html('span', { 'aria-hidden': 'true' });
  #chartInWords = html('p', { class: 'unseen' });
  #label = html('b');
  #comment = html('span');
  #commentAloud = html('p', { class: 'unseen' });
  #actions = new ButtonRow('row');
  #accuracy = html('small');
  #steppers: [Command & MessageKey, HTMLElement][];
  #close: HTMLElement;
  #timeline: Timeline;

  constructor(private readonly parts: ReviewParts) {
    const { commands, words } = parts;
    this.#close = button({ class: 'close' }, () => commands.run('backToGame'), icon('close'));
    this.#timeline = new Timeline(words, (at) => commands.run('look', at));
    this.#steppers = (['back', 'forward'] as const).map((way) => [
      way,
      button({ 'data-repeats': true }, () => commands.run(way), icon(way === 'back' ? 'earlier' : 'later')),
    ]);
    const steppers = html(
      'div',
      { class: 'steppers', dir: 'ltr' },
      ...this.#steppers.map(([, element]) => element),
    );
    this.element.append(
      html(
        'div',
        {},
        html('header', {}, html('p', {}, this.#position, this.#accuracy), steppers),
        this.#timeline.element,
        this.#chartInWords,
      ),
      html(
        'div',
        {},
        html('p', { class: 'comment', 'aria-hidden': 'true' }, this.#label, this.#comment),
        this.#commentAloud,
        this.#actions.element,
      ),
      this.#close,
    );
  }

  draw(snapshot: Snapshot): void {
    const review = activityOf(snapshot.activities, ReviewActivity);
    const { onResize, voice, words } = this.parts;
    const isToggled = this.element.hidden === !!review;
    const preview = activityOf(snapshot.activities, Preview);
    const isWatching = !!preview && !preview.line;
    this.element.hidden = !review;
    if (review) {
      setAttributes(this.element, { 'aria-label': words.say('review') });
      setAttributes(this.#close, { 'aria-label': words.say('close') });
      this.#drawHeader(review, snapshot, isWatching);
      setText(this.#chartInWords, chartInWords(words, review).join('. '));
      this.#timeline.draw(review);
      this.#drawLabel(review, snapshot);
      this.#drawActions(review, snapshot);
      setText(this.#comment, commentOn(words.written, review, snapshot));
    }
    const comment = review ? this.#label.textContent + commentOn(words, review, snapshot) : '';
    if (comment && !isWatching && comment !== this.#commentAloud.textContent) voice.speak(comment);
    setText(this.#commentAloud, comment);
    if (isToggled) onResize();
  }

  focus(): void {
    this.#timeline.slider.focus({ preventScroll: true });
  }

  #drawActions(review: ReviewActivity, { activities }: Snapshot): void {
    const { commands, words } = this.parts;
    const line = activityOf(activities, Preview);
    const study = line
      ? [commands.offer('pause', line.isPaused ? 'play' : 'pause'), commands.offer('leave', 'stop')]
      : [
          commands.offer('tryIt', activityOf(activities, Exercise) ? 'tryAgain' : 'tryIt'),
          commands.offer('showMe', review.moment?.kind === 'last-chance' ? 'showMove' : 'showMe'),
          commands.offer('next'),
        ];
    // It would come to lie under the finger that has just pressed Show me.
    const playOn = line ? [] : commands.offer('playOn');
    this.#actions.draw(actionButtons(words, [...study.flat(), ...playOn], study.flat().length > 0));
  }

  #drawHeader(review: ReviewActivity, { commands }: Snapshot, isWatching: boolean): void {
    const { words } = this.parts;
    const { accuracy } = review.findings;
    setText(this.#position, isWatching ? '' : positionInWords(words, review));
    setText(this.#accuracy, accuracy === undefined ? '' : words.say('accuracy', { count: accuracy }));
    for (const [way, element] of this.#steppers)
      setAttributes(element, { 'aria-label': words.say(way), 'aria-disabled': !commands.get(way) && 'true' });
  }

  /** Names the moment on show, unless the player is trying it or watching a line. */
  #drawLabel(review: ReviewActivity, { activities, advice }: Snapshot): void {
    const moment = activities.at(-1) === review && !advice && review.moment;
    setText(this.#label, moment ? `${this.parts.words.say(labelOf(moment))}. ` : '');
    setAttributes(this.#label, { 'data-moment': moment && labelOf(moment) });
  }
}
