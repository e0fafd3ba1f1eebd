import { fromLogOdds } from '../advice/outlook.js';
import { type Fault, FAULTS } from '../coach/faults.js';
import type { TurnPuzzle } from '../coach/par.js';
import { searchPuzzle } from '../coach/puzzle-finder.js';
import type { Context } from '../controller/activity.js';
import type { Commands } from '../controller/commands.js';
import { gameFrom } from '../engine/game.js';
import type { Move } from '../engine/moves.js';
import { type Search, shared } from '../engine/search.js';
import type { Phrase } from '../messages/phrase.js';
import type { SavedPuzzle } from '../storage/practice.js';
import { Exercise } from './exercise.js';
import { targetGoal } from './goals/target.js';
import { isDue, searchSavedPuzzle } from './saved-puzzles.js';

const SET_SIZE = 10;
/** Elo's system. A puzzle's own rating goes by its par, and a lead of `scale` is worth 1 in log-odds. */
const RATING = { noMoves: 700, eachMove: 100, scale: 174, mostChange: 32 };

/** `saved` is there for one of the player's own. */
type Puzzle = TurnPuzzle & { readonly saved?: SavedPuzzle };

/** Ten puzzles, perhaps on one theme, and how they have gone. */
export class PuzzleSet {
  /** The change that each puzzle has made to the rating, which rises only for one solved with no help and no miss. */
  readonly changes: number[] = [];
  #search: (() => Search<TurnPuzzle>) | undefined;
  #lastFault: Fault | undefined;

  constructor(
    private readonly context: Context,
    readonly theme?: Fault,
  ) {}

  goesOnWith(theme: Fault | undefined): boolean {
    return theme === this.theme && this.changes.length < SET_SIZE;
  }

  /** The player's own come first. */
  *searchNext(): Search<Puzzle> {
    for (const saved of this.context.profile.past!.practice.chances) {
      const own =
        isDue(saved) && (this.theme ?? saved.fault) === saved.fault && (yield* searchSavedPuzzle(saved));
      if (own) return { ...own, saved };
    }
    const puzzle = yield* this.searchAhead(0);
    [this.#search, this.#lastFault] = [undefined, puzzle.fault];
    return puzzle;
  }

  /** Finds the next puzzle that is not the player's own. It can be begun early, with `unrated` puzzles on the table. */
  searchAhead(unrated: number): Search<TurnPuzzle> {
    const { game, profile } = this.context;
    const { count, value } = profile.past!.rating;
    this.#search ??= shared(
      searchPuzzle({
        suits: game.current!.play.suits,
        seed: count + unrated,
        par: (value - RATING.noMoves) / RATING.eachMove,
        faults: FAULTS.filter((fault) => (this.theme ? fault === this.theme : fault !== this.#lastFault)),
      }),
    );
    return this.#search();
  }

  rate({ line }: Puzzle, isSolved: boolean): void {
    const { profile } = this.context;
    const lead = profile.past!.rating.value - RATING.noMoves - line.length * RATING.eachMove;
    const size = Math.ceil(RATING.mostChange * fromLogOdds((isSolved ? -lead : lead) / RATING.scale));
    this.changes.push(isSolved ? size : -size);
    profile.changeRating(this.changes.at(-1)!);
  }
}

/** A puzzle on the table. It is rated once: when it is solved, missed, helped with or skipped. */
export class PuzzleActivity extends Exercise {
  override readonly feature = 'practice';
  readonly #index: number;
  #isRetried = false;
  /** The set is over, and its result is on show. */
  showsResult = false;

  constructor(
    context: Context,
    readonly puzzle: Puzzle,
    private readonly set: PuzzleSet,
    private readonly goOnWith: (set: PuzzleSet) => unknown,
  ) {
    super(context, targetGoal(gameFrom(puzzle.table).now, puzzle.line, puzzle.fault));
    this.#index = set.changes.length;
  }

  override get words(): Phrase[] {
    const { changes } = this.set;
    const rating = this.context.profile.past?.rating.value ?? 0;
    const ratingAfter = (change: number): Phrase => [
      'ratingMoved',
      { rating: String(rating), change: `${change < 0 ? '−' : '+'}${Math.abs(change)}` },
    ];
    if (this.showsResult) {
      const count = changes.filter((change) => change > 0).length;
      return [['setResult', { count, total: SET_SIZE }], ratingAfter(changes.reduce((a, b) => a + b))];
    }
    if (this.verdict === 'reached') {
      const [solved, rule] = super.words;
      const change = changes[this.#index]!;
      return [change < 0 ? ['solvedLate'] : solved!, ratingAfter(change), rule!];
    }
    const lead: Phrase[] = [['lessonOf', { step: this.#index + 1, count: SET_SIZE }]];
    if (this.puzzle.saved) lead.push(['fromYourGame']);
    return [...lead, ...super.words];
  }

  override get commands(): Commands {
    const commands = super.commands;
    return { ...(this.showsResult ? { leave: commands.leave } : commands), next: () => this.#goOn() };
  }

  protected override try(moves: readonly Move[]): void {
    this.#isRetried ||= moves.length < this.moves.length;
    super.try(moves);
  }

  protected override onProgress(event: Exercise['verdict'] | 'helped'): void {
    if (event !== 'unfinished' && event !== 'judging') this.#rate(event === 'reached');
  }

  #goOn(): unknown {
    const { context, set } = this;
    this.#rate(false);
    if (set.changes.length < SET_SIZE) return this.goOnWith(set);
    if (this.showsResult) return this.goOnWith(new PuzzleSet(context, set.theme));
    this.showsResult = true;
    this.clearLine();
    context.activities.backTo(this);
    return context.actions.tell();
  }

  #rate(isSolved: boolean): void {
    const { saved } = this.puzzle;
    if (this.set.changes.length > this.#index) return;
    this.set.rate(this.puzzle, isSolved);
    if (!saved) return;
    const tried = { ...saved, triedAt: Date.now(), isLearnt: isSolved && !this.#isRetried };
    this.context.profile.addPractice({ chances: [tried] });
  }
}
