import { ReviewActivity } from '../../activities/review.js';
import { type HintLine, hintLineOf } from '../../advice/hint-line.js';
import type { Activity, Advice } from '../../controller/activity.js';
import { Preview } from '../../controller/preview.js';
import type { Snapshot } from '../../controller/snapshot.js';
import type { Move } from '../../engine/moves.js';
import { sightOf } from '../../engine/table.js';
import type { Bubble, BubbleContent } from './bubble.js';
import type { Sentences } from '../words/sentences.js';
import type { Arrow } from '../table/arrow.js';
import type { Board } from '../table/board.js';
import { centreOf, type Point } from '../table/geometry.js';
import { gainInWords, nextInWords, whyInWords } from '../words/hint-words.js';

interface HintMarksParts {
  board: Board;
  stock: HTMLElement;
  arrow: Arrow;
  bubble: Bubble;
  words: Sentences;
}

/** What a review points at before any line is lit: a card or a run that was there to be had, or else the move that was played. */
function faultOnShow(top: Activity): { missed?: HintLine; played?: Move } {
  const moment = top instanceof ReviewActivity && top.moment;
  if (!moment || moment.kind === 'luck') return {};
  const { mistake } = moment.turn;
  if (moment.kind === 'mistake' && (mistake!.fault === 'dealt-early' || mistake!.fault === 'missed-run'))
    return { missed: hintLineOf(sightOf(top.step.table), mistake!.better) };
  return { played: top.steps[top.at + 1]?.outcome!.move };
}

/** Shows advice on the table: the move to make, the goal of its line, and the words for both. */
export class HintMarks {
  constructor(private readonly parts: HintMarksParts) {}

  /** Goes by where the cards rest, so it is called again whenever they are spaced afresh. */
  draw({ activities, advice, commands, hidesGame }: Snapshot): void {
    const top = activities.at(-1)!;
    const { arrow, board, bubble } = this.parts;
    const wasDocked = bubble.isDocked;
    // A review, a lesson and a puzzle have their own words.
    if (advice && !hidesGame) {
      const { lit } = advice;
      const content = this.#wordsFor(advice, top, commands.has('preview'));
      bubble.draw(content, this.#pointOf(lit), lit.type === 'move' ? arrow.boxUnder(lit.to) : undefined);
    } else bubble.hide();
    if (bubble.isDocked !== wasDocked) board.measure();

    const lit = top instanceof Preview ? undefined : advice?.lit;
    const { missed, played } = faultOnShow(top);
    const pointed = lit ?? played;
    const line = advice ?? missed;
    this.#light(lit);
    board.mark('goal', line && this.#goalOf(line));
    const isFaulted = !lit && pointed?.type === 'move';
    board.mark('played', isFaulted ? board.cardsAt({ column: pointed.from, count: pointed.count }) : []);
    if (pointed?.type === 'move') arrow.draw(pointed.to, lit ? 'advised' : 'played');
    else arrow.hide();
  }

  #light(move: Move | undefined): void {
    const { board, stock } = this.parts;
    const destination = move?.type === 'move' ? [board.topOf(move.to)] : [];
    const source = move?.type === 'move' ? board.cardsAt({ column: move.from, count: move.count }) : [stock];
    board.mark('hint', move && [...source, ...destination]);
    board.mark('destination', destination);
  }

  #goalOf({ goal, reason }: HintLine): HTMLElement[] {
    const { board } = this.parts;
    if (!goal) return [];
    if (reason === 'turns-card') return board.elementsOf(board.table.columns[goal.column]!.hidden.slice(-1));
    return reason === 'finishes-run' ? board.elementsOf(goal.cards) : [board.columns[goal.column]!];
  }

  #pointOf(move: Move): Point {
    const { board, stock } = this.parts;
    if (move.type === 'deal') return centreOf(board.geometry.boxOf(stock));
    const [from, to] = [centreOf(board.footOf(move.from)), centreOf(board.footOf(move.to))];
    return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  }

  #wordsFor(advice: Advice, top: Activity, canPreview: boolean): BubbleContent {
    const words = this.parts.words.written;
    const { lit, reason, steps } = advice;
    const why = whyInWords(words, advice);
    if (lit.type === 'deal') return { title: words.say('hintDeal'), text: '', why, action: false };
    const [title, text] = [nextInWords(words, advice), gainInWords(words, advice)];
    if (top instanceof Preview) {
      const place = words.say('previewStep', { step: top.frame.number, count: steps.length });
      return { title: place, text, action: words.say('stop') };
    }
    const isLine = reason !== 'wins' && steps.flatMap(({ moves }) => moves).length > 1;
    return { title, text, why, action: canPreview && isLine && words.say('showMe') };
  }
}
