import type { HintLine } from '../advice/hint-line.js';
import { searchFilling } from '../advice/hint-trail.js';
import type { Step } from '../engine/game.js';
import type { Move } from '../engine/moves.js';
import { mustFillToDeal, sightOf } from '../engine/table.js';
import { Activity } from './activity.js';
import { Cancellation } from './cancelling.js';
import type { Commands, Warnings } from './commands.js';
import { HintCycle } from './hint-cycle.js';
import type { Change } from './news.js';
import { Preview } from './preview.js';
import { type Outlook, StuckCheck } from './stuck-check.js';

/** Going back asks first once this many moves stand. */
export const MOVES_WORTH_ASKING = 10;

/** The player's own game, with its hints and its check for a dead end. */
export class Playing extends Activity {
  /** Cancelled when the position changes, so no answer is ever stale. */
  readonly position = new Cancellation();
  #stuckCheck = new StuckCheck();
  #hints = new HintCycle();

  get step(): Step {
    return this.context.game.current!.game.now;
  }

  get outlook(): Outlook {
    return this.#stuckCheck.outlook;
  }

  get commands(): Commands {
    const { game, profile } = this.context;
    const { moveCount } = this.step;
    const { replaced } = game;
    return {
      move: (move) => game.play(move, profile.settings),
      // Straight after New, there is the game that it replaced to take back.
      undo: moveCount ? () => game.undo() : replaced && (() => game.reopen(replaced)),
      redo: moveCount < game.current!.game.moves.length && (() => game.redo()),
      restart: moveCount > 0 && (() => game.goTo(0)),
      hint: this.outlook === 'playing' && (() => this.showHint()),
      fill:
        mustFillToDeal(sightOf(this.step.table)) &&
        (() => this.showHint(() => this.#hints.offer(this.advice!), searchFilling(this.step.table))),
      preview: this.outlook !== 'won' && (() => this.#preview()),
    };
  }

  override get warnings(): Warnings {
    const { moveCount } = this.step;
    return { restart: moveCount >= MOVES_WORTH_ASKING && ['restartQuestion', moveCount] };
  }

  /** Takes in a change to the game. A hint stays lit, move after move, until it has reached its goal. */
  follow(change: Change): void {
    const keepsHint = (this.advice?.reason ?? 'wins') !== 'wins' && this.context.profile.offers.hint;
    this.#stuckCheck.follow(change, this.step);
    this.#hints.follow(change, this.context.game.current!.game);
    this.light(keepsHint ? this.#hints.kept : undefined, { isNews: false });
  }

  /** With the stock gone, looks harder for a way on. */
  checkForDeadEnd(): void {
    const { actions, slicer } = this.context;
    const { step } = this;
    if (step.table.stock.length) return;
    void slicer.run(this.#stuckCheck.search(step, this.#hints.all()), this.position.signal, (outlook) => {
      if (this.#stuckCheck.settle(outlook, step)) actions.tell();
    });
  }

  showHint(then?: () => void, search = this.#hints.next()): Promise<Move | undefined> {
    const { actions, activities, game } = this.context;
    activities.top.pause?.(true);
    return this.hint(search, () => {
      game.updatePlay({ hints: game.current!.play.hints + 1 });
      actions.tell({ advice: 'hint' });
      then?.();
    });
  }

  /** Lights a line from elsewhere, such as a review, and keeps to it while the player does. */
  takeUp(line: HintLine): void {
    if (line.reason !== 'wins') this.#hints.offer(line);
    this.light(line);
  }

  #preview(): void {
    const { advice } = this;
    if (!advice) void this.showHint(() => this.#preview());
    else if (advice.reason !== 'wins') Preview.show(this.context, this);
  }
}
