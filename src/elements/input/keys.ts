import type { Availability, Command } from '../../controller/commands.js';
import { DEAL } from '../../engine/moves.js';
import { COLUMN_COUNT } from '../../engine/table.js';
import type { Cursor } from './cursor.js';
import type { Runner } from '../panels/button-row.js';
import type { Hand } from './hand.js';
import type { readOutCommands } from './read-out.js';
import type { CardInspector } from './card-inspector.js';

type KeyAction = () => unknown;

const COMMAND_KEYS: Record<string, Command> = {
  h: 'hint',
  p: 'preview',
  r: 'review',
  n: 'new',
  f2: 'new',
  m: 'menu',
  '?': 'keys',
};

interface KeyParts {
  /** The columns. */
  surface: HTMLElement;
  cursor: Cursor;
  hand: Hand;
  inspector: Pick<CardInspector, 'describe'>;
  commands: Runner;
  readOut: ReturnType<typeof readOutCommands>;
  offered: () => Availability;
}

/** The key's letter. On a layout with no Latin letters, that of the same place on a Latin one. */
const letterOf = ({ key, code }: KeyboardEvent): string =>
  (/^[^\0-\u024f]$/.test(key) && code.startsWith('Key') ? code.slice(3) : key).toLowerCase();

/** Digits go by their place, since some layouts need Shift to type them. 1 is the first column and 0 the last. */
function columnOf({ key, code }: KeyboardEvent): number | undefined {
  const digit = /^Digit(\d)$/.exec(code)?.[1] ?? /^\d$/.exec(key)?.[0];
  return digit === undefined ? undefined : (Number(digit) + COLUMN_COUNT - 1) % COLUMN_COUNT;
}

/** What each key means: those that work the table, and the shortcuts. */
export class Keys {
  constructor(private readonly parts: KeyParts) {}

  actionFor(event: KeyboardEvent, { shortcuts }: { shortcuts: boolean }): KeyAction | undefined {
    if (event.altKey) return undefined;
    if (event.ctrlKey || event.metaKey) return shortcuts ? this.#chord(event) : undefined;
    const isOnTable = this.parts.surface.contains(event.target as Node);
    return (isOnTable ? this.#tableKey(event) : undefined) ?? (shortcuts ? this.#shortcut(event) : undefined);
  }

  #chord(event: KeyboardEvent): KeyAction | undefined {
    const letter = letterOf(event);
    if (letter === 'z') return this.#run(event.shiftKey ? 'redo' : 'undo');
    return letter === 'y' && event.ctrlKey && !event.shiftKey ? this.#run('redo') : undefined;
  }

  /** The key of a command that is left out is the page's. */
  #run(command: Command | undefined): KeyAction | undefined {
    return command && this.parts.offered().has(command)
      ? () => this.parts.commands.run(command as 'undo')
      : undefined;
  }

  #tableKey({ key }: KeyboardEvent): KeyAction | undefined {
    const { cursor, hand, surface } = this.parts;
    const { column, count } = cursor.spot;
    const forward = getComputedStyle(surface).direction === 'rtl' ? -1 : 1;
    const toColumn = (to: number) => () =>
      cursor.moveTo({ column: to, count: hand.held?.column === to ? hand.held.count : 1 });
    const byCards = (step: number) => () => {
      cursor.moveTo({ column, count: count + step });
      if (hand.held?.column === column && cursor.spot.count !== hand.held.count) hand.choose(cursor.spot);
    };
    const actions: Record<string, KeyAction> = {
      ArrowLeft: toColumn(column - forward),
      ArrowRight: toColumn(column + forward),
      Home: toColumn(0),
      End: toColumn(COLUMN_COUNT - 1),
      ArrowUp: byCards(1),
      ArrowDown: byCards(-1),
      Enter: () => {
        hand.choose(cursor.spot);
        if (hand.held) cursor.moveTo(hand.held);
      },
    };
    // After a click the cursor is unseen, so the first of these keys only shows it.
    return actions[key] && !cursor.hasFocus ? () => cursor.moveTo(cursor.spot) : actions[key];
  }

  #shortcut(event: KeyboardEvent): KeyAction | undefined {
    const { commands, cursor, hand, inspector, readOut } = this.parts;
    const column = columnOf(event);
    const deal = (): void => commands.run('move', DEAL);
    const actions: Record<string, KeyAction> = {
      ' ': deal,
      d: deal,
      t: readOut.readTops,
      s: readOut.readScore,
      c: () => readOut.readColumn(cursor.spot.column),
      w: () => inspector.describe(hand.held ?? cursor.spot),
      x: () => commands.run('spread', cursor.spot.column),
    };
    const letter = letterOf(event);
    return (
      actions[letter] ??
      this.#run(COMMAND_KEYS[letter]) ??
      (column === undefined ? undefined : () => this.#nameColumn(column))
    );
  }

  #nameColumn(column: number): void {
    const { cursor, hand } = this.parts;
    if (column >= cursor.columnCount) return;
    // The cursor follows a move by itself, unless the move has brought up a button to go on with.
    if (hand.held) {
      if (!cursor.hasFocus) cursor.moveTo(hand.held);
      return hand.putDown(column);
    }
    hand.pickUpColumn(column);
    cursor.moveTo(hand.held ?? { column, count: 1 });
  }
}
