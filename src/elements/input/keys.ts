import { COLUMN_COUNT } from '../../engine/table.js';
import type { Commands } from '../game/commands.js';
import type { Stage } from '../game/stage.js';
import type { Cursor } from './cursor.js';
import type { Hand } from './hand.js';
import type { Pointer } from './pointer.js';

export const HOTKEY_MODES = ['focus', 'page', 'off'] as const;
export type Hotkeys = (typeof HOTKEY_MODES)[number];

/** Whatever on the host page has keys of its own, another game included. */
const PAGE_CONTROLS =
  'a[href],button,input,select,textarea,summary,audio,video,dialog,spider-game,[role=dialog],[contenteditable]:not([contenteditable=false]),[tabindex]:not([tabindex="-1"])';
const MODIFIERS = ['Shift', 'Control', 'Alt', 'Meta'];

/** The key's letter. On a layout with no Latin letters, that of the same place on a Latin one. */
const letterOf = ({ key, code }: KeyboardEvent): string =>
  (/^[^\0-\u024f]$/.test(key) && code.startsWith('Key') ? code.slice(3) : key).toLowerCase();

/** Digits go by their place, since some layouts need Shift to type them. 1 is the first column and 0 the last. */
function columnOf({ key, code }: KeyboardEvent): number | undefined {
  const digit = /^Digit(\d)$/.exec(code)?.[1] ?? /^\d$/.exec(key)?.[0];
  return digit === undefined ? undefined : (Number(digit) + COLUMN_COUNT - 1) % COLUMN_COUNT;
}

type Action = (() => unknown) | undefined;

/** The keys that work the table, and the shortcuts. */
export class Keys {
  mode: Hotkeys = 'focus';

  constructor(
    private readonly stage: Stage,
    private readonly commands: Commands,
    private readonly input: { hand: Hand; cursor: Cursor; pointer: Pointer },
  ) {
    stage.frame.addEventListener('keydown', (event) => this.#press(event));
  }

  get areShortcutsOn(): boolean {
    return this.mode !== 'off' && this.stage.controller.settings.shortcuts;
  }

  /** A key pressed anywhere in the document. */
  pressOnPage(event: KeyboardEvent): void {
    if (
      this.mode !== 'page' ||
      event.composedPath().some((node) => node instanceof Element && node.matches(PAGE_CONTROLS))
    )
      return;
    const { top, bottom, height } = this.stage.frame.getBoundingClientRect();
    const inView = Math.min(bottom, innerHeight) - Math.max(top, 0);
    if (inView > Math.min(height, innerHeight) / 2) this.#press(event);
  }

  #press(event: KeyboardEvent): void {
    const { controller, dialogs } = this.stage;
    if (event.defaultPrevented || event.isComposing || MODIFIERS.includes(event.key) || !controller.state)
      return;
    const { pointer } = this.input;
    const target = event.target as Element;
    const isOnButton = target instanceof HTMLButtonElement;

    let action: Action;
    if (pointer.isDragging) action = () => pointer.cancel();
    else if (event.key === 'Escape') action = this.#escape();
    else if (event.repeat && event.key === 'Enter' && isOnButton && !target.hasAttribute('data-repeats'))
      action = () => undefined;
    else if (dialogs.isOpen || event.altKey) return;
    else if (event.ctrlKey || event.metaKey) action = this.areShortcutsOn ? this.#chord(event) : undefined;
    else if (!(isOnButton && event.key === ' ')) {
      const isOnTable = this.stage.board.surface.contains(target);
      action =
        (isOnTable ? this.#tableKey(event) : undefined) ??
        (this.areShortcutsOn ? this.#shortcut(event) : undefined);
    }
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    // A held key acts once, unless it moves the cursor or goes through the history.
    if (!event.repeat || event.key.startsWith('Arrow') || event.ctrlKey || event.metaKey) action();
  }

  #escape(): Action {
    const { dialogs, expander } = this.stage;
    const { hand } = this.input;
    if (dialogs.isOpen) return () => dialogs.close();
    if (hand.held) return () => hand.putBack();
    return expander.isExpanded ? () => expander.toggle() : undefined;
  }

  #chord(event: KeyboardEvent): Action {
    const letter = letterOf(event);
    if (letter === 'z') return event.shiftKey ? this.commands.redo : this.commands.undo;
    return letter === 'y' && event.ctrlKey && !event.shiftKey ? this.commands.redo : undefined;
  }

  #tableKey({ key }: KeyboardEvent): Action {
    const { cursor, hand } = this.input;
    const { column, count } = cursor.spot;
    const forward = getComputedStyle(this.stage.frame).direction === 'rtl' ? -1 : 1;
    const toColumn = (to: number) => () =>
      cursor.moveTo({ column: to, count: hand.held?.column === to ? hand.held.count : 1 });
    const byCards = (step: number) => () => {
      cursor.moveTo({ column, count: count + step });
      if (hand.held?.column === column && cursor.spot.count !== hand.held.count) hand.choose(cursor.spot);
    };
    const actions: Record<string, Action> = {
      ArrowLeft: toColumn(column - forward),
      ArrowRight: toColumn(column + forward),
      Home: toColumn(0),
      End: toColumn(COLUMN_COUNT - 1),
      ArrowUp: byCards(1),
      ArrowDown: byCards(-1),
      Enter: () => hand.choose(cursor.spot),
    };
    // After a click the cursor is unseen, so the first of these keys only shows it.
    return actions[key] && !cursor.hasFocus ? () => cursor.moveTo(cursor.spot) : actions[key];
  }

  #shortcut(event: KeyboardEvent): Action {
    const { commands } = this;
    const { cursor, hand } = this.input;
    const column = columnOf(event);
    const actions: Record<string, Action> = {
      ' ': commands.deal,
      '?': commands.keys,
      h: commands.hint,
      n: commands.new,
      m: commands.menu,
      t: commands.readTops,
      s: commands.readScore,
      c: () => commands.readColumn(cursor.spot.column),
      w: () => hand.describeTargets(hand.held ?? { ...cursor.spot, count: cursor.spot.count || 1 }),
      x: () => commands.spread(cursor.spot.column),
    };
    return actions[letterOf(event)] ?? (column === undefined ? undefined : () => this.#nameColumn(column));
  }

  #nameColumn(column: number): void {
    const { cursor, hand } = this.input;
    if (hand.held) hand.putDown(column);
    else hand.pickUpColumn(column);
    cursor.moveTo(hand.held ?? { column, count: 1 });
  }
}
