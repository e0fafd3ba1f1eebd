import { ReviewActivity } from '../../activities/review.js';
import { Preview } from '../../controller/preview.js';
import { Exercise } from '../../activities/exercise.js';
import { Lesson } from '../../activities/lesson.js';
import { PuzzleActivity } from '../../activities/practice.js';
import { type Activity, activityOf } from '../../controller/activity.js';
import type { Change, News } from '../../controller/news.js';
import type { Snapshot } from '../../controller/snapshot.js';
import type { Settings } from '../../storage/settings.js';
import { focusedNear, setAttributes } from '../dom.js';
import { nextSteps } from '../commands/next-steps.js';
import { offersFilling } from './narration.js';
import type { Parts } from './parts.js';

/** The activities that have a layout of their own, by their names in the stylesheets. */
const LAYOUTS = [
  ['review', ReviewActivity],
  ['lesson', Lesson],
  ['puzzle', PuzzleActivity],
] as const;

/** How the cards get from one step on show to the next when the game itself has not changed. */
function wayBetween(before: Snapshot | undefined, { activities, step }: Snapshot): Change {
  if (before && step.before === before.step) return { cause: 'move', outcome: step.outcome };
  if (before?.step.before === step) return { cause: 'undo', outcome: before.step.outcome };
  const isSameExercise =
    before && activityOf(before.activities, Exercise) === activityOf(activities, Exercise);
  const isNear = [before?.activities, activities].some(
    (list) => activityOf(list, Preview) ?? activityOf(list, Exercise),
  );
  return { cause: isSameExercise && isNear ? 'jump' : 'load' };
}

const isSolved = ({ activities }: Snapshot): boolean =>
  (activityOf(activities, Lesson) ?? activityOf(activities, PuzzleActivity))?.verdict === 'reached';

/** Draws a snapshot: its cards, with their motion, and its panels. */
export class Renderer {
  #parts: Parts;
  #drawn: Snapshot | undefined;
  #wasSolved = false;
  /** The words and settings that every card was last drawn with. */
  #cardsDrawnFor: Settings | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  draw(news: News, snapshot: Snapshot): void {
    const { board, dialogs, frame, hand, noticeBox, pointer, refusals, reviewPanel, hintMarks } = this.#parts;
    const before = this.#drawn;
    this.#drawn = snapshot;
    this.keepingFocus((wasOnCursor) => {
      // New advice takes the place of cards in the hand.
      if (news.advice && !pointer.isDragging) hand.release();
      // With motion off, the rings on cards that have landed would look like the hint's.
      if (news.advice) board.clearAnswers();
      if (news.refusal)
        refusals.explain(news.refusal.move, news.refusal.reason, offersFilling(news, snapshot));
      if (news.change) this.#changeTable(news.change, snapshot, wasOnCursor);
      else if (snapshot.step.table === board.table) this.#draw(snapshot);
      else this.#changeTable(wayBetween(before, snapshot), snapshot, wasOnCursor);
      hintMarks.draw(snapshot);
      if (activityOf(snapshot.activities, ReviewActivity) && !activityOf(before?.activities, ReviewActivity))
        reviewPanel.focus();
      if (isSolved(snapshot) && !this.#wasSolved && focusedNear(frame)) noticeBox.focusFirstButton();
      this.#wasSolved = isSolved(snapshot);
      // What a dialog shows of the game would be stale.
      if (news.change) dialogs.close();
      else if (before && JSON.stringify(before.offers) !== JSON.stringify(snapshot.offers)) dialogs.redraw();
    });
  }

  /** Has every card drawn afresh next time. */
  forgetCards(): void {
    this.#cardsDrawnFor = undefined;
  }

  /** If drawing removes the focused card or button, the focus goes to the table and not to the page. */
  keepingFocus(draw: (wasOnCursor: boolean) => void): void {
    const { board, cursor, frame } = this.#parts;
    const focused = focusedNear(frame);
    const byKeyboard = focused?.matches(':focus-visible');
    draw(cursor.hasFocus);
    if (!focused || focusedNear(frame)) return;
    if (byKeyboard && board.isDrawn) cursor.moveTo(cursor.spot);
    else board.surface.focus({ preventScroll: true });
  }

  #changeTable(change: Change, snapshot: Snapshot, wasOnCursor: boolean): void {
    const { board, choreography, cursor, hand, pointer, inspector, screen, theming } = this.#parts;
    const { cause, outcome } = change;
    pointer.cancel();
    hand.release();
    inspector.clear();
    board.clearAnswers();
    const isFirst = screen.hidden;
    if (isFirst) {
      screen.hidden = false;
      this.#drawPanels(snapshot);
      board.measure();
      theming.readPage();
    }
    // The first table is there at once.
    choreography.perform(isFirst ? { cause: 'load' } : change, snapshot.step.table, () => {
      this.#drawCards(snapshot, { all: cause === 'new' || cause === 'load' });
      this.#drawPanels(snapshot, cause);
    });
    // A preview is not the player's own play, so it leaves their place alone.
    const isOwn = !activityOf(snapshot.activities, Preview);
    const move = isOwn && outcome?.move.type === 'move' ? outcome.move : undefined;
    const column = move ? move[cause === 'undo' ? 'from' : 'to'] : cursor.spot.column;
    cursor.moveTo({ column, count: 1 }, { focus: wasOnCursor });
  }

  #draw(snapshot: Snapshot): void {
    if (snapshot.settings !== this.#cardsDrawnFor) this.#drawCards(snapshot, { all: true });
    this.#drawPanels(snapshot);
  }

  #drawCards({ step, settings }: Snapshot, { all }: { all: boolean }): void {
    const { board, piles, words } = this.#parts;
    board.draw(step.table, settings, { all: all || settings !== this.#cardsDrawnFor });
    piles.draw(step.table, words);
    this.#cardsDrawnFor = settings;
  }

  #drawPanels(snapshot: Snapshot, cause?: Change['cause']): void {
    const { commands, noticeBox, notices, result, reviewPanel, screen, speaker, status, toolbar, victory } =
      this.#parts;
    const [activity] = LAYOUTS.find(([, kind]) => activityOf<Activity>(snapshot.activities, kind)) ?? [];
    setAttributes(screen, { 'data-activity': activity });
    for (const panel of [status, speaker, toolbar, result, reviewPanel]) panel.draw(snapshot);
    victory.draw(snapshot, { isFresh: cause === 'move', actions: () => nextSteps(snapshot, commands) });
    noticeBox.draw(notices.choose(snapshot));
    result.fitGround();
  }
}
