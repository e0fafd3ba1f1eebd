import type { Step } from '../engine/game.js';
import type { Actions } from './actions.js';
import type { Exercising } from './exercise.js';
import type { Learning } from './lessons.js';
import type { News } from './news.js';
import type { PlayingBack } from './playback.js';
import type { Previewing } from './preview.js';
import type { Reviewing } from './review.js';
import type { Practising } from './training.js';

/** Something that takes the game's place on the table, while the game waits. */
export type Aside = Reviewing | Learning | Practising;

/** What the table is doing. `under` is the mode that leaving this one goes back to. */
export type Mode = ({ readonly type: 'playing' } | PlayingBack | Aside | Exercising | Previewing) & {
  readonly under?: Mode;
};
type ModeOf<Type> = Extract<Mode, { type: Type }>;

/** A mode lies over those of a lower layer, and takes the place of any other. */
const LAYERS = {
  playing: 0,
  'playing-back': 1,
  reviewing: 1,
  learning: 1,
  practising: 1,
  exercise: 2,
  previewing: 3,
};

/** This mode or the one beneath it that is of a type. */
export const within = <Type extends Mode['type']>(
  mode: Mode | undefined,
  type: Type,
): ModeOf<Type> | undefined =>
  mode && (mode.type === type ? (mode as ModeOf<Type>) : within(mode.under, type));

export const asideOf = (mode: Mode | undefined): Aside | undefined =>
  within(mode, 'reviewing') ?? within(mode, 'learning') ?? within(mode, 'practising');

export const withoutPreview = (mode: Mode): Mode => (mode.type === 'previewing' ? mode.under! : mode);

/** The position that a mode shows in place of the game's own. */
export function stepOf(mode: Mode): Step | undefined {
  if (mode.type === 'reviewing') return mode.steps[mode.at];
  return 'step' in mode ? mode.step : undefined;
}

/** Holds the mode. */
export class Modes {
  #entered: { mode: Mode; stay: AbortController }[] = [];

  constructor(private readonly actions: Actions) {}

  get current(): Mode {
    return this.#entered.reduce<Mode>((under, { mode }) => ({ ...mode, under }), { type: 'playing' });
  }

  /** The signal is aborted when the mode is left, which ends all that it began. */
  enter(mode: Mode): AbortSignal {
    const stay = new AbortController();
    this.#change(LAYERS[mode.type], { mode, stay });
    return stay.signal;
  }

  /** Leaves a mode, with any over it. Leaving `playing` leaves all the others. */
  leave(type: Mode['type']): void {
    if (within(this.current, type)) this.#change(LAYERS[type]);
  }

  update<Type extends Mode['type']>(type: Type, changes: Partial<ModeOf<Type>>, news?: News): void {
    const entry = this.#entered.find(({ mode }) => mode.type === type)!;
    entry.mode = { ...entry.mode, ...changes };
    this.actions.tell(news);
  }

  signalOf(type: Mode['type']): AbortSignal {
    return this.#entered.find(({ mode }) => mode.type === type)!.stay.signal;
  }

  #change(layer: number, ...next: { mode: Mode; stay: AbortController }[]): void {
    const left = this.#entered.filter(({ mode }) => LAYERS[mode.type] >= layer);
    this.#entered = [...this.#entered.filter((entry) => !left.includes(entry)), ...next];
    for (const { stay } of left) stay.abort();
    if (left.length + next.length) this.actions.tell({ look: true });
  }
}
