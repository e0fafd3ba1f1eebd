import type { MoveProblem } from '../../controller/news.js';
import { movableCount, type Move, orderedCount } from '../../engine/moves.js';
import { emptyColumns } from '../../engine/table.js';
import type { Sounds } from '../sound/sounds.js';
import type { Voice } from '../panels/voice.js';
import type { Sentences } from '../words/sentences.js';
import type { Board } from '../table/board.js';
import type { Motion } from '../table/motion.js';

interface RefusalParts {
  board: Board;
  stock: HTMLElement;
  motion: Pick<Motion, 'shake'>;
  sounds: Sounds;
  voice: Voice;
  words: Sentences;
}

/** Shows and says why something cannot be done. */
export class Refusals {
  constructor(private readonly parts: RefusalParts) {}

  /** With `hasNotice`, the words are on show already. */
  explain(move: Move, reason: MoveProblem, hasNotice = false): void {
    const { board, stock, voice, words } = this.parts;
    const { table } = board;
    const sentence = words.refusal(table, move, reason);
    if (reason === 'same-column') return voice.speak(sentence);
    if (move.type === 'deal') {
      const blocking = reason === 'empty-column' ? emptyColumns(table) : [];
      return this.refuse(sentence, {
        shaken: [stock],
        atFault: blocking.map((column) => board.topOf(column)),
        hasNotice,
      });
    }
    const cards = board.cardsAt({ column: move.from, count: reason === 'no-cards' ? 0 : move.count });
    const isBrokenRun = reason === 'mixed-suits' || reason === 'not-in-order';
    const unbroken = (reason === 'not-in-order' ? orderedCount : movableCount)(table.columns[move.from]!);
    const whereItBreaks = cards.slice(-unbroken - 1).slice(0, 2);
    this.refuse(sentence, {
      shaken: reason === 'face-down' ? cards.slice(0, 1) : cards,
      atFault: isBrokenRun ? whereItBreaks : [],
    });
  }

  refuse(
    sentence: string,
    { shaken, atFault, hasNotice }: { shaken: HTMLElement[]; atFault?: HTMLElement[]; hasNotice?: boolean },
  ): void {
    const { board, motion, sounds, voice } = this.parts;
    board.clearAnswers();
    board.mark('fault', atFault);
    motion.shake(shaken);
    sounds.play('refusal');
    voice[hasNotice ? 'speak' : 'show'](sentence);
  }
}
