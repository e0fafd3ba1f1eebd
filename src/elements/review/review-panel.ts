import { Preview } from '../../controller/preview.js';
import { Exercise } from '../../activities/exercise.js';
import type { Command } from '../../controller/commands.js';
import { activityOf } from '../../controller/activity.js';
import { type Moment, ReviewActivity } from '../../activities/review.js';
import type { Snapshot } from '../../controller/snapshot.js';
import type { MessageKey } from '../../messages/english.js';
import { button, html, setAttributes, setText } from '../dom.js';
import { icon } from '../icons.js';
import { type Action, actionButtons, ButtonRow } from '../panels/button-row.js';
import type { Voice } from '../panels/voice.js';
import type { Sentences } from '../words/sentences.js';
import { chartInWords, commentOn, labelOf, positionInWords } from './commentary.js';
import { Timeline } from './timeline.js';

interface ReviewCommands {
  look: (at: number, kind?: Moment['kind']) => void;
  close: () => void;
  run: (command: Command) => void;
  offer: (command: Command, label?: MessageKey) => Action[];
}

interface ReviewParts {
  words: Sentences;
  voice: Pick<Voice, 'speak'>;
  commands: ReviewCommands;
  onResize: () => void;
}

/** The review, under the columns. The table above it shows the position that it is about. */
export class ReviewPanel {
  readonly element = html('section', { class: 'review', part: 'notice', hidden: true });
  #title = html('h2');
  #position = html('span', { 'aria-hidden': 'true' });
  #chartInWords = html('p', { class: 'unseen' });
  #comment = html('p', { 'aria-hidden': 'true' });
  #commentAloud = html('p', { class: 'unseen' });
  #moments = new ButtonRow('moments');
  #actions = new ButtonRow('row');
  #accuracy = html('span');
  #extras = new ButtonRow('extras');
  #steppers: [Command & MessageKey, HTMLElement][];
  #close: HTMLElement;
  #timeline: Timeline;

  constructor(private readonly parts: ReviewParts) {
    const { commands, words } = parts;
    this.#close = button({ class: 'close' }, commands.close, icon('close'));
    this.#timeline = new Timeline(words, commands.look);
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
        html('header', {}, this.#title, this.#position, steppers),
        this.#timeline.element,
        this.#chartInWords,
        html('footer', {}, this.#accuracy, this.#extras.element),
      ),
      html(
        'div',
        {},
        this.#moments.element,
        html('div', { class: 'comment' }, this.#comment),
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
      setText(this.#title, words.say('review'));
      setAttributes(this.element, { 'aria-label': words.say('review') });
      setAttributes(this.#close, { 'aria-label': words.say('close') });
      setText(this.#position, isWatching ? '' : positionInWords(words, review));
      setText(this.#chartInWords, chartInWords(words, review).join('. '));
      this.#timeline.draw(review);
      this.#drawMoments(review);
      this.#drawActions(review, snapshot);
      this.#drawExtras(review, snapshot);
      setText(this.#comment, commentOn(words.written, review, snapshot));
    }
    const comment = review ? commentOn(words, review, snapshot) : '';
    if (comment && !isWatching && comment !== this.#commentAloud.textContent) voice.speak(comment);
    setText(this.#commentAloud, comment);
    if (isToggled) onResize();
  }

  focus(): void {
    this.#timeline.slider.focus({ preventScroll: true });
  }

  #drawMoments(review: ReviewActivity): void {
    const { commands, words } = this.parts;
    const shown = review.moment;
    // Where the row must scroll, what can be learnt from stays in sight.
    const moments = review.moments.sort((a, b) => Number(a.kind === 'luck') - Number(b.kind === 'luck'));
    const chosenBefore = this.#chosenButton;
    this.#moments.draw(
      moments.map((moment) => {
        const alike = moments.filter(({ kind }) => kind === moment.kind);
        const number = moment.kind === 'mistake' && alike.length > 1 && String(alike.indexOf(moment) + 1);
        const label = words.say(labelOf(moment)) + (number ? ` ${number}` : '');
        return {
          key: moment.kind + moment.at,
          label,
          attributes: {
            title: words.say('moveOf', { move: moment.at, count: review.steps.length - 1 }),
            'data-moment': labelOf(moment),
            'data-number': number,
            'aria-label': label,
            'aria-pressed': String(moment.at === shown?.at && moment.kind === shown.kind),
          },
          act: () => commands.look(moment.at, moment.kind),
        };
      }),
    );
    const chosen = this.#chosenButton;
    if (chosen && chosen !== chosenBefore) this.#moments.bringIntoSight(chosen);
  }

  get #chosenButton(): Element | null {
    return this.#moments.element.querySelector('[aria-pressed=true]');
  }

  #drawActions(review: ReviewActivity, { activities }: Snapshot): void {
    const { commands, words } = this.parts;
    const line = activityOf(activities, Preview);
    const study = line
      ? [commands.offer('pause', line.isPaused ? 'play' : 'pause'), commands.offer('leave', 'stop')]
      : [
          commands.offer('tryIt', activityOf(activities, Exercise) ? 'tryAgain' : 'tryIt'),
          commands.offer('showMe', review.moment?.kind === 'last-chance' ? 'showMove' : 'showMe'),
        ];
    // It would come to lie under the finger that has just pressed Show me.
    const playOn = line ? [] : commands.offer('playOn');
    this.#actions.draw(actionButtons(words, [...study.flat(), ...playOn], study.flat().length > 0));
  }

  #drawExtras(review: ReviewActivity, snapshot: Snapshot): void {
    const { commands, words } = this.parts;
    for (const [way, element] of this.#steppers)
      setAttributes(element, {
        'aria-label': words.say(way),
        'aria-disabled': !snapshot.commands.get(way) && 'true',
      });
    const { accuracy } = review.findings;
    setText(this.#accuracy, accuracy === undefined ? '' : words.say('accuracy', { count: accuracy }));
    this.#extras.draw(
      actionButtons(words, [...commands.offer('watchHints'), ...commands.offer('unseenCards')], false),
    );
  }
}
