import { imagine, type Step, stepAfter } from '../engine/game.js';
import type { Move } from '../engine/moves.js';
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

  /** Shows an activity's lit line. A deal is left out, and a card that would turn stays face down, so it gives nothing away. */
  static ofLine(context: Context, under: Activity, line: Advice): void {
    const frames = [{ step: line.from, number: 0 }];
    for (const [index, { moves }] of line.steps.entries()) {
      for (const move of moves)
        if (move.type !== 'deal')
          frames.push({ step: imagine(frames.at(-1)!.step, move) as Step, number: index + 1 });
    }
    if (frames[1]) context.activities.begin(new Preview(context, under, frames, line), under).goTo(1);
  }

  /** Shows some play as it really goes, with every card that it turns or deals. */
  static ofPlay(context: Context, under: Activity, from: Step, moves: readonly Move[]): void {
    const frames = [{ step: from, number: 0 }];
    for (const move of moves)
      frames.push({ step: stepAfter(frames.at(-1)!.step, move) as Step, number: frames.length });
    under.clearLine();
    context.activities.begin(new Preview(context, under, frames), under).goTo(0);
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
