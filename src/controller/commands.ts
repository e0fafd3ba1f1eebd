import type { Move } from '../engine/moves.js';
import type { MessageKey } from '../messages/english.js';
import type { Feature, Offers } from './features.js';

/** All that a player can ask for, each with the features that it needs. */
export const COMMANDS = {
  move: [],
  undo: ['undo'],
  redo: ['undo'],
  restart: [],
  hint: ['hint'],
  preview: ['hint'],
  fill: ['hint'],

  canIWin: ['solver'],
  closeAnswer: [],
  showMove: ['solver'],
  watch: ['solver'],
  goBack: ['solver', 'undo'],
  finish: ['solver'],

  // Along a line, and out of an activity
  back: [],
  forward: [],
  pause: [],
  takeOver: [],
  leave: [],
  backToGame: [],

  review: ['review'],
  reviewGame: ['review'],
  look: [],
  tryIt: [],
  showMe: [],
  playOn: ['undo'],

  learn: ['practice'],
  practice: ['practice'],
  next: [],

  // Dialogs, and what can be done from them
  menu: [],
  help: [],
  keys: [],
  spread: [],
  new: ['new'],
  playAgain: ['new'],
  byNumber: ['new'],
  startGame: ['new'],
  importGame: ['new'],
  calendar: ['daily'],
  startDaily: [],
  daily: [],
  backToMine: [],
  share: ['share'],
  yourGames: ['games'],
  statistics: ['statistics'],
  settings: ['settings'],
  backup: ['backup'],
} satisfies Record<string, Feature[]>;

export type Command = keyof typeof COMMANDS;

/** The arguments of the commands that take any. A layer that adds such a command adds its line, as `activities/` does. */
export interface CommandArguments {
  move: [move: Move];
  spread: [column: number];
}

export type ArgumentsOf<Name extends Command> = Name extends keyof CommandArguments
  ? CommandArguments[Name]
  : [];

/** What each command does just now. A command applies if it has a function here. */
export type Commands = {
  readonly [Name in Command]?: ((...parts: ArgumentsOf<Name>) => unknown) | false | undefined;
};

/** What a player must be told before a command is carried out, with the number that the message takes. */
export type Warnings = {
  readonly [Name in Command]?: readonly [message: MessageKey, count?: number] | false | undefined;
};

/** Whether each command applies now. One that the page or the settings leave out is missing. */
export type Availability = ReadonlyMap<Command, boolean>;

export const availabilityOf = (commands: Commands, offers: Offers, hidesGame: boolean): Availability =>
  new Map(
    (Object.entries(COMMANDS) as [Command, Feature[]][])
      // Away from the game there is no result to protect, so Undo and Redo work whatever the page has left out.
      .filter(
        ([name, needs]) =>
          needs.every((need) => offers[need]) || (hidesGame && (name === 'undo' || name === 'redo')),
      )
      .map(([name]) => [name, !!commands[name]]),
  );
