import type { Activity, Context } from '../controller/activity.js';
import type { Commands } from '../controller/commands.js';
import { LinePlayer } from '../controller/line-player.js';
import type { Change } from '../controller/news.js';
import type { Step } from '../engine/game.js';
import type { Move } from '../engine/moves.js';

/** Plays a line in the game, on the player's behalf, until it ends or the player takes over. */
export class Playback extends LinePlayer {
  override readonly feature = 'solver';
  readonly length: number;
  #moves: readonly Move[];

  constructor(
    context: Context,
    under: Activity,
    moves: readonly Move[],
    protected readonly pauseMs: number,
  ) {
    super(context, under);
    this.#moves = structuredClone(moves);
    this.length = moves.length;
  }

  get step(): Step {
    return this.under.step;
  }

  get commands(): Commands {
    return {
      ...this.under.commands,
      pause: () => this.pause(),
      forward: () => this.goTo(this.at + 1, true),
      takeOver: () => this.context.activities.end(this),
    };
  }

  /** The very object is compared, so the same move made by the player still takes over. */
  override outlasts({ cause, outcome }: Change): boolean {
    return cause === 'move' && outcome!.move === this.#moves[this.at - 1] && this.at < this.length;
  }

  protected override goTo(at: number, isPaused?: boolean): void {
    super.goTo(at, isPaused);
    this.context.game.play(this.#moves[at - 1]!);
  }
}
