import { imagine, type Step, stepAfter } from '../engine/game.js';
import type { Activity, Advice, Context } from './activity.js';
import type { Commands } from './commands.js';
import { LinePlayer } from './line-player.js';

/** Milliseconds that a position of a preview stays on show. */
const PAUSE_MS = { inStackMove: 380, afterStep: 800, atEnd: 1400 };

interface Frame {
  readonly step: Step;
  /** Which of the line's steps it belongs to, from 1. */
  readonly number: number;
}

/** Shows a line on the table without playing it in the game, and then puts the table back. */
export class Preview extends LinePlayer {
  readonly length: number;

  /** The first frame is the position that the line starts from. A whole game has no `line`. */
  constructor(
    context: Context,
    under: Activity,
    private readonly frames: readonly Frame[],
    readonly line?: Advice,
  ) {
    super(context, under);
    this.length = frames.length - 1;
  }

  /**
   * Shows a line of an activity's. A deal is left out, and a card that would turn stays face down, so it gives nothing
   * away. Only the solver's win is shown as it really goes.
   */
  static show(context: Context, under: Activity, line = under.advice!): void {
    const isWin = line.reason === 'wins';
    const frames = [{ step: line.from, number: 0 }];
    for (const [index, { moves }] of line.steps.entries()) {
      for (const move of moves) {
        const before = frames.at(-1)!.step;
        const step = isWin ? stepAfter(before, move) : move.type === 'move' && imagine(before, move);
        if (step) frames.push({ step: step as Step, number: index + 1 });
      }
    }
    if (isWin) under.clearLine();
    const preview = new Preview(context, under, frames, isWin ? undefined : line);
    if (frames[1]) context.activities.begin(preview, under).goTo(isWin ? 0 : 1);
  }

  get frame(): Frame {
    return this.frames[this.at]!;
  }

  get step(): Step {
    return this.frame.step;
  }

  override get advice(): Advice | undefined {
    return this.line;
  }

  /** Over the game, Undo and Redo stay the game's. Elsewhere they go along the line. */
  get commands(): Commands {
    const { activities } = this.context;
    const { commands } = this.under;
    const leave = (): void => activities.end(this);
    const back = this.at > 0 && (() => this.goTo(this.at - 1, true));
    const forward = this.at < this.length && (() => this.goTo(this.at + 1, true));
    return {
      ...commands,
      ...{ leave, preview: leave, showMe: commands.showMe && leave, playOn: !!this.line && commands.playOn },
      ...(activities.hidesGame && { back, forward, undo: back, redo: forward, pause: () => this.pause() }),
    };
  }

  protected get pauseMs(): number {
    const next = this.frames[this.at + 1];
    return next ? PAUSE_MS[next.number === this.frame.number ? 'inStackMove' : 'afterStep'] : PAUSE_MS.atEnd;
  }
}
