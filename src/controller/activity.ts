import { firstMoveOf, type HintLine } from '../advice/hint-line.js';
import { movesFor } from '../advice/reach.js';
import type { Step } from '../engine/game.js';
import type { Move } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import type { Actions } from './actions.js';
import { Cancellation } from './cancelling.js';
import type { Commands, Warnings } from './commands.js';
import type { CurrentGame } from './current-game.js';
import type { Feature } from './features.js';
import type { Change } from './news.js';
import type { Profile } from './profile.js';
import type { Slicer } from './slicer.js';

/** All that an activity has to work with. */
export interface Context {
  readonly actions: Actions;
  readonly activities: Activities;
  readonly game: CurrentGame;
  readonly profile: Profile;
  readonly slicer: Slicer;
}

/** A line that is marked on the table: a hint, or a line from the solver or a review. */
export interface Advice extends HintLine {
  readonly from: Step;
  /** Its next move, or its next stack move if the player can make that in one go. */
  readonly lit: Move;
}

/** What is on the table: the game, or something that lies over it, such as a review, a lesson or a preview. */
export abstract class Activity {
  /** The position on show. */
  abstract readonly step: Step;
  /** What the player can do just now. */
  abstract readonly commands: Commands;
  /** True if the table shows something other than the player's game, which then waits. */
  readonly hidesGame: boolean = false;
  /** It ends if the page takes this feature away. */
  readonly feature: Feature | undefined;
  #ending = new AbortController();
  #line: (HintLine & { from: Step }) | undefined;
  #hintSearch = new Cancellation();

  constructor(protected readonly context: Context) {}

  /** Aborted when the activity ends, which ends its timers and searches. */
  get signal(): AbortSignal {
    return this.#ending.signal;
  }

  get warnings(): Warnings {
    return {};
  }

  get advice(): Advice | undefined {
    return this.#line && this.adviceFor(this.#line, this.#line.from);
  }

  /** Marks a line on the table. A line that only goes on after a move is no news. */
  light(line: HintLine | undefined, { isNews = true } = {}): void {
    if (line ?? this.#line) this.context.actions.tell(line && isNews ? { advice: 'other' } : {});
    this.#line = line && { ...line, from: this.step };
    if (!line || !isNews) this.#hintSearch.cancel();
  }

  clearLine(): void {
    this.light(undefined);
  }

  /** Hears that the player is away or has cards in the hand, and that they are back. */
  reschedule?(): void;

  pause?(isPaused: boolean): void;

  /** A change to the game ends whatever lies over it, unless it came from elsewhere and the game is not on show. */
  outlasts({ isCatchUp }: Change): boolean {
    return !!isCatchUp && this.hidesGame;
  }

  end(): void {
    this.#ending.abort();
    this.#hintSearch.cancel();
  }

  protected adviceFor(line: HintLine, from: Step): Advice {
    const { whole } = line.steps[0]!;
    const isInReach = whole && typeof movesFor(from.table, whole, this.context.profile.settings) === 'object';
    return { ...line, from, lit: isInReach ? whole : firstMoveOf(line) };
  }

  /** Lights the line that a search finds, and then calls `then`. Resolves to the line's first move. */
  protected async hint(search: Search<HintLine | undefined>, then?: () => void): Promise<Move | undefined> {
    const { actions, activities, slicer } = this.context;
    const line = await slicer.run(search, this.#hintSearch.signal, (line) => {
      if (!line) return actions.tell({ declined: 'hint' });
      // A preview of the last hint gives way, but a line that is playing itself only pauses.
      if (activities.top.step !== this.step) activities.backTo(this);
      this.light(line);
      then?.();
    });
    return line && { ...firstMoveOf(line) };
  }
}

/** The activities on the table, with the game at the bottom. Each lies over the one that began it. */
export class Activities {
  list: readonly Activity[] = [];
  /** The player is away or has cards in the hand, so a line that plays itself must wait. */
  isPaused = false;

  constructor(private readonly actions: Actions) {}

  get top(): Activity {
    return this.list.at(-1)!;
  }

  get hidesGame(): boolean {
    return this.list.some(({ hidesGame }) => hidesGame);
  }

  /** Begins an activity over another, by default the game. Whatever lay over that one ends. */
  begin<Begun extends Activity>(activity: Begun, over = this.list[0]!): Begun {
    this.backTo(over);
    if (activity.hidesGame) over.clearLine();
    this.list = [...this.list, activity];
    this.actions.tell({ viewChanged: true });
    return activity;
  }

  /** Ends all that lies over an activity, by default the game. */
  backTo(activity = this.list[0]!): void {
    const ended = this.list.slice(this.list.indexOf(activity) + 1);
    this.list = this.list.filter((other) => !ended.includes(other));
    for (const other of ended) other.end();
    if (ended[0]) this.actions.tell({ viewChanged: true });
  }

  /** Ends an activity, with all that lies over it. */
  end(activity: Activity | undefined): void {
    const under = activity && this.list[this.list.indexOf(activity) - 1];
    if (under) this.backTo(under);
  }

  setPaused(isHeld: boolean): void {
    this.isPaused = isHeld;
    this.top.reschedule?.();
  }
}

/** The activity of some class among these, if there is one. */
export const activityOf = <Found extends Activity>(
  activities: readonly Activity[] | undefined,
  kind: abstract new (...parts: never[]) => Found,
): Found | undefined => activities?.find((activity) => activity instanceof kind) as Found | undefined;
