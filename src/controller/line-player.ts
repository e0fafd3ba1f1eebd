import { Activity, type Advice, type Context } from './activity.js';
import { after, Cancellation, either } from './cancelling.js';
import type { Warnings } from './commands.js';

/** Goes through a line by itself, a move at a time, and then ends. */
export abstract class LinePlayer extends Activity {
  /** How many of its moves have been made. */
  at = 0;
  isPaused = false;
  abstract readonly length: number;
  #wait = new Cancellation();

  constructor(
    context: Context,
    protected readonly under: Activity,
  ) {
    super(context);
  }

  override get advice(): Advice | undefined {
    return this.under.advice;
  }

  override get warnings(): Warnings {
    return this.under.warnings;
  }

  override pause(isPaused = !this.isPaused): void {
    this.isPaused = isPaused;
    this.reschedule();
    this.context.actions.tell();
  }

  override reschedule(): void {
    this.#wait.cancel();
    if (this.isPaused || this.context.activities.isPaused || this.signal.aborted) return;
    const { actions, activities } = this.context;
    const goOn = (): void => (this.at < this.length ? this.goTo(this.at + 1) : activities.end(this));
    after(this.pauseMs, either(this.#wait.signal, this.signal), () => actions.run(goOn));
  }

  /** How long the present position stays on show. */
  protected abstract get pauseMs(): number;

  protected goTo(at: number, isPaused = this.isPaused): void {
    this.at = at;
    this.pause(isPaused);
  }
}
