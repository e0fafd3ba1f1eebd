import { searchLines } from '../advice/hint-trail.js';
import { FULL } from '../advice/effort.js';
import { type HintLine, winningLine } from '../advice/hint-line.js';
import { type LastChance, type LastChanceFinding, searchLastChance } from '../coach/last-chance.js';
import { type PlayoutEnd, searchPlayout } from '../coach/playout.js';
import { type ConfirmedMistake, type Findings, type Luck, searchReview } from '../coach/review.js';
import { type Mistake, targetOf } from '../coach/slips.js';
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
import { targetGoal } from './goals/target.js';
import { puzzlesOf } from './saved-puzzles.js';

/** More would crowd out the mistakes. */
const MOST_STROKES_OF_LUCK = 2;

/** A position that is worth a word. `at` is the number of moves that lead to it. */
export type Moment = { readonly at: number } & (
  | { readonly kind: 'mistake'; readonly mistake: ConfirmedMistake }
  | { readonly kind: 'slip'; readonly mistake: Mistake }
  | { readonly kind: 'luck'; readonly luck: Luck }
  | { readonly kind: 'last-chance'; readonly lastChance: LastChance }
);

/** What a review may find out beyond what the player saw. */
export interface Hindsight {
  /** It says how the hints do on the same cards. */
  readonly tellsOfHints: boolean;
  /** It asks the solver for the game's last chance, with these verdicts. */
  readonly verdicts: Verdicts | undefined;
}

/** Goes through a game, and what was found in it. The table shows the position that it is about. */
export class ReviewActivity extends Activity {
  override readonly hidesGame = true;
  override readonly feature = 'review';
  readonly steps: readonly Step[];
  findings: Findings = { chances: [], mistakes: [], slips: [], missedChances: [], luck: [] };
  lastChance: LastChanceFinding;
  /** How the hints do on the same cards. */
  byHints: PlayoutEnd | undefined;
  /** Which search is under way: the blind one, and then the solver's. */
  progress: 'judging' | 'solving' | 'done' = 'judging';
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

  /** In the order of play. */
  get moments(): Moment[] {
    const { findings, lastChance, steps } = this;
    const moments: Moment[] = [
      ...findings.mistakes.map((mistake) => ({ kind: 'mistake' as const, at: mistake.from, mistake })),
      ...findings.missedChances.map((mistake) => ({ kind: 'slip' as const, at: mistake.from, mistake })),
      ...[...findings.luck]
        .sort((a, b) => Math.abs(b.change) - Math.abs(a.change))
        .slice(0, MOST_STROKES_OF_LUCK)
        .map((luck) => ({ kind: 'luck' as const, at: luck.step, luck })),
    ];
    if (typeof lastChance === 'object' && lastChance.step !== steps.at(-1))
      moments.push({ kind: 'last-chance', at: lastChance.step.moveCount, lastChance });
    return moments.sort((a, b) => a.at - b.at);
  }

  /** The one on show. */
  get moment(): Moment | undefined {
    const here = this.topic === 'summary' ? [] : this.moments.filter(({ at }) => at === this.at);
    return here.find(({ kind }) => kind === this.topic) ?? here[0];
  }

  get commands(): Commands {
    const { activities } = this.context;
    const { at, moment, step, steps } = this;
    const [back, forward] = [at - 1, at + 1].map((to) => steps[to] && (() => this.#look(to)));
    const isOpen = !isWon(step.table);
    return {
      ...this.sharedCommands(),
      ...{ back, forward, undo: back, redo: forward },
      hint: isOpen && (() => this.#hint()),
      preview: isOpen && (() => (this.advice ? this.#preview() : this.#hint(() => this.#preview()))),
      tryIt:
        moment &&
        'mistake' in moment &&
        (() => activities.begin(new Retry(this.context, this.#goal!, this), this)),
      showMe: moment && moment.kind !== 'luck' && (() => this.#hint(() => this.#preview())),
      playOn: isOpen && this.findings.chances[at] !== 0 && this.playOn([], this.advice),
      leave: () => activities.end(this),
    };
  }

  override get warnings(): Warnings {
    return this.warningsAfter([]);
  }

  /** The commands that go on applying while the player tries a turn again. */
  sharedCommands(): Commands {
    return {
      look: (at, topic) => this.#look(at, topic),
      watchHints: this.byHints && (() => this.#watchHints()),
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
      ...{ watchHints: peek, showMe: isSolvers, hint: isSolvers, preview: isSolvers },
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
  async search({ tellsOfHints, verdicts }: Hindsight): Promise<void> {
    const { actions, activities, profile, slicer } = this.context;
    const { game, play, signal } = this;
    const run = <Found>(search: Search<Found>, use: (found: Found) => void) =>
      slicer.run(search, signal, (found) => {
        use(found);
        actions.tell();
      });
    const report = (findings: Findings): void => {
      this.findings = findings;
      actions.tell();
    };
    await run(searchReview(game.opening, game.moves.slice(0, game.now.moveCount), report), (findings) => {
      const [worst] =
        findings.mistakes[0] || isWon(game.now.table) ? findings.mistakes : findings.missedChances;
      [this.findings, this.progress] = [findings, tellsOfHints || verdicts ? 'solving' : 'done'];
      if (worst && activities.top === this && this.topic === 'summary') this.#look(worst.from);
      if (!play.imported) profile.addPractice({ chances: puzzlesOf(game, play, findings.mistakes) });
    });
    if (this.progress !== 'solving') return;
    const byHints = await run(searchPlayout(game.opening, { effort: FULL }), (found) => {
      if (tellsOfHints) this.byHints = found;
      if (!verdicts) this.progress = 'done';
    });
    if (!byHints || !verdicts) return;
    const win = isWon(byHints.table) ? byHints.moves : undefined;
    await run(
      searchLastChance(game, verdicts, win),
      (found) => ([this.lastChance, this.progress] = [found, 'done']),
    );
  }

  /** What "Try it" asks for, if a mistake or a slip is on show. */
  get #goal(): Goal | undefined {
    const { moment, step } = this;
    if (moment?.kind === 'slip')
      return targetGoal(step, targetOf(step.table, moment.mistake)!, moment.mistake.better.moves);
    return moment?.kind === 'mistake' ? betterLineGoal(step, moment.mistake) : undefined;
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
    if (moment?.kind === 'last-chance') this.#countAsHelp();
    this.light(moment?.kind === 'last-chance' ? winningLine(moment.lastChance.line) : this.#goal?.solution);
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

  #preview(): void {
    const advice = this.advice!;
    if (advice.reason !== 'wins') return Preview.ofLine(this.context, this, advice);
    Preview.ofPlay(
      this.context,
      this,
      advice.from,
      advice.steps.flatMap(({ moves }) => moves),
    );
  }

  #watchHints(): void {
    this.#countAsHelp();
    Preview.ofPlay(this.context, this, this.steps[0]!, this.byHints!.moves);
  }

  /** A look at hidden cards is help, if the game can still count. */
  #countAsHelp(): void {
    if (canStillCount(this.play)) this.context.game.markAssisted(this.play);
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
