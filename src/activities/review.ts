import { searchLines } from '../advice/hint-trail.js';
import { FULL } from '../advice/effort.js';
import { type HintLine, winningLine } from '../advice/hint-line.js';
import { type LastChance, type LastChanceFinding, searchLastChance } from '../coach/last-chance.js';
import { searchPlayout } from '../coach/playout.js';
import {
  chancesIn,
  type Findings,
  type JudgedTurn,
  mistakesIn,
  MOST_MISTAKES,
  searchReview,
} from '../coach/review.js';
import type { Mistake } from '../coach/verdict.js';
import { Activity, type Advice, type Context } from '../controller/activity.js';
import type { Commands, Warnings } from '../controller/commands.js';
import { MOVES_WORTH_ASKING } from '../controller/playing.js';
import { Preview } from '../controller/preview.js';
import { type Game, type Step, stepsTo } from '../engine/game.js';
import type { Move } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import { isWon } from '../engine/table.js';
import type { Verdicts } from '../solver/verdicts.js';
import { canStillCount, isFinished, type Play } from '../storage/play.js';
import { Exercise } from './exercise.js';
import { betterLineGoal } from './goals/better-line.js';
import type { Goal } from './goals/goal.js';
import { searchStudy } from './habits.js';

/** A person can follow a line of this many moves. A longer one teaches less, whatever it is worth. */
const PLAIN_LINE = 8;

/** A position that is worth a word. `at` is the number of moves that lead to it. */
export type Moment = { readonly at: number } & (
  | { readonly kind: 'mistake'; readonly turn: JudgedTurn & { mistake: Mistake } }
  | { readonly kind: 'luck'; readonly turn: JudgedTurn }
  | { readonly kind: 'last-chance'; readonly turn: JudgedTurn; readonly lastChance: LastChance }
);

const lessonIn = ({ mistake: { cost, better } }: { mistake: Mistake }): number =>
  cost / Math.max(PLAIN_LINE, better.moves.length);

/** What a review may find out beyond what the player saw. */
export interface Hindsight {
  /** The game is over, so the review may make puzzles of it. */
  readonly isOver: boolean;
  /** It asks the solver for the game's last chance, with these verdicts. */
  readonly verdicts: Verdicts | undefined;
}

/** Goes through a game, and what was found in it. The table shows the position that it is about. */
export class ReviewActivity extends Activity {
  override readonly hidesGame = true;
  override readonly feature = 'review';
  readonly steps: readonly Step[];
  findings: Findings = { turns: [] };
  /** After each number of moves. Empty until the first chart. */
  chances: readonly number[] = [];
  lastChance: LastChanceFinding;
  /** How many moves lead to the position on show. While it looks, a lost game shows its end and a won one its start. */
  at: number;
  /** Chooses among moments that share a position. A review has its summary on show until it has found something. */
  topic: Moment['kind'] | 'summary' | undefined = 'summary';

  constructor(
    context: Context,
    readonly game: Game,
    readonly play: Play,
    private readonly takeUp: (line: HintLine) => void,
  ) {
    super(context);
    this.steps = stepsTo(game.now);
    this.at = isWon(game.now.table) ? 0 : game.now.moveCount;
  }

  get step(): Step {
    return this.steps[this.at]!;
  }

  /** The mistakes that are shown, the one that teaches most first. */
  get mistakes(): (JudgedTurn & { mistake: Mistake })[] {
    return mistakesIn(this.findings)
      .sort((a, b) => lessonIn(b) - lessonIn(a))
      .slice(0, MOST_MISTAKES);
  }

  /** In the order of play. A turn has one at most. */
  get moments(): Moment[] {
    const { findings, lastChance } = this;
    const moments = new Map<number, Moment>();
    for (const turn of findings.turns) {
      const to = turn.from + turn.moves.length;
      const at = typeof lastChance === 'object' ? lastChance.step.moveCount : -1;
      if (at >= turn.from && at < to)
        moments.set(turn.from, { kind: 'last-chance', at, turn, lastChance: lastChance as LastChance });
      if (turn.afterLuck !== undefined && !moments.has(turn.from))
        moments.set(turn.from, { kind: 'luck', at: to, turn });
    }
    for (const turn of this.mistakes)
      moments.set(turn.from, { kind: 'mistake', at: turn.mistake.from, turn });
    return [...moments.values()].sort((a, b) => a.at - b.at);
  }

  /** The one on show. */
  get moment(): Moment | undefined {
    return this.#momentAmong(this.moments);
  }

  #momentAmong(moments: Moment[]): Moment | undefined {
    const here = this.topic === 'summary' ? [] : moments.filter(({ at }) => at === this.at);
    return here.find(({ kind }) => kind === this.topic) ?? here[0];
  }

  get commands(): Commands {
    const { activities } = this.context;
    const { at, moment, step, steps } = this;
    const [back, forward] = [at - 1, at + 1].map((to) => steps[to] && (() => this.#look(to)));
    const isOpen = !isWon(step.table);
    const preview = (): void => Preview.show(this.context, this);
    return {
      ...this.sharedCommands(),
      ...{ back, forward, undo: back, redo: forward },
      hint: isOpen && (() => this.#hint()),
      preview: isOpen && (() => (this.advice ? preview() : this.#hint(preview))),
      tryIt:
        moment?.kind === 'mistake' &&
        (() => activities.begin(new Retry(this.context, betterLineGoal(step, moment.turn), this), this)),
      showMe: moment && moment.kind !== 'luck' && (() => this.#hint(preview)),
      playOn: isOpen && this.chances[at] !== 0 && this.playOn([], this.advice),
      leave: () => activities.end(this),
    };
  }

  override get warnings(): Warnings {
    return this.warningsAfter([]);
  }

  /** The commands that go on applying while the player tries a turn again. */
  sharedCommands(): Commands {
    const { at, moments } = this;
    const shown = this.#momentAmong(moments);
    const next =
      (shown ? moments[moments.indexOf(shown) + 1] : moments.find((other) => other.at >= at)) ?? moments[0];
    return {
      look: (at) => this.#look(at),
      next: next && next !== shown && (() => this.#look(next.at, next.kind)),
    };
  }

  /** What must be said first, once the player has tried some moves of their own. */
  warningsAfter(tried: readonly Move[]): Warnings {
    const { at, game, play } = this;
    const count = game.now.moveCount - at;
    const isErasing = count > 0 && (play.moveCount >= MOVES_WORTH_ASKING || tried.length > 0);
    const peek = canStillCount(play) && !this.context.game.isAssisted(play) && (['peeks'] as const);
    const isSolvers = !tried[0] && this.moment?.kind === 'last-chance' && peek;
    return {
      playOn: isFinished(play) ? !play.imported && ['playOnCopy'] : isErasing && ['playOnQuestion', count],
      ...{ showMe: isSolvers, hint: isSolvers, preview: isSolvers },
    };
  }

  /** The command that makes the position on show the game's. A line that is lit there stays lit. */
  playOn(tried: readonly Move[], lit: Advice | undefined): (() => void) | false {
    const { activities, game, profile } = this.context;
    // A finished game goes on as a copy, which is no daily.
    if (isFinished(this.play) && profile.isDailyOnly) return false;
    return () => {
      activities.end(this);
      game.playOn(this, tried);
      if (game.current!.game.now.moveCount === lit?.from.moveCount) this.takeUp(lit);
    };
  }

  /** Judges the game, turns to the worst that it has found, and then looks with hindsight. */
  async search({ isOver, verdicts }: Hindsight): Promise<void> {
    const { actions, activities, profile, slicer } = this.context;
    const { game, play, signal } = this;
    const run = <Found>(search: Search<Found>, use: (found: Found) => void) =>
      slicer.run(search, signal, (found) => {
        use(found);
        actions.tell();
      });
    const report = (findings: Findings): void => {
      [this.findings, this.chances] = [findings, chancesIn(findings)];
      const [first] = this.mistakes;
      if (first && activities.top === this && this.topic === 'summary')
        this.#look(first.mistake.from, 'mistake');
      actions.tell();
    };
    const findings = await run(
      searchReview(game.opening, game.moves.slice(0, game.now.moveCount), report),
      report,
    );
    if (!findings) return;
    if (isOver && !play.imported)
      await run(searchStudy(game, play, findings), (found) => profile.addPractice(found));
    const byHints = verdicts && (await slicer.run(searchPlayout(game.opening, { effort: FULL }), signal));
    if (!byHints) return;
    const win = isWon(byHints.table) ? byHints.moves : undefined;
    await run(searchLastChance(game, verdicts, win), (found) => (this.lastChance = found));
  }

  #look(at: number, topic?: Moment['kind']): void {
    if (!this.steps[at]) return;
    this.context.activities.backTo(this);
    this.clearLine();
    [this.at, this.topic] = [at, topic];
    this.context.actions.tell({ viewChanged: true });
  }

  /** Lights the better line at a mistake, or the solver's at the last chance, which is help. Gives whether there is one. */
  #lightMoment(): boolean {
    const { moment } = this;
    if (moment?.kind === 'last-chance') {
      if (canStillCount(this.play)) this.context.game.markAssisted(this.play);
      this.light(winningLine(moment.lastChance.line));
    } else
      this.light(moment?.kind === 'mistake' ? betterLineGoal(this.step, moment.turn).solution : undefined);
    return !!this.advice;
  }

  #hint(then?: () => void): unknown {
    const { table } = this.step;
    function* searchFirst(): Search<HintLine | undefined> {
      return (yield* searchLines(table))[0];
    }
    this.context.activities.backTo(this);
    return this.#lightMoment() ? then?.() : this.hint(searchFirst(), then);
  }
}

/** The player's try at a turn of the game under review. */
class Retry extends Exercise {
  constructor(
    context: Context,
    goal: Goal,
    private readonly review: ReviewActivity,
  ) {
    super(context, goal);
  }

  override get commands(): Commands {
    return {
      ...super.commands,
      ...this.review.sharedCommands(),
      tryIt: this.verdict !== 'reached' && (() => this.try([])),
      playOn: this.review.playOn(this.moves, this.advice),
    };
  }

  override get warnings(): Warnings {
    return this.review.warningsAfter(this.moves);
  }
}
