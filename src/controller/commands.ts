import { isWon } from '../engine/table.js';
import { type GameRecord, isFinished } from '../storage/game-record.js';
import type { Exercising } from './exercise.js';
import type { Feature, Offers } from './features.js';
import { asideOf, type Mode, withoutPreview, within } from './mode.js';
import { momentOnShow, type Reviewing } from './review.js';
import type { Analysis } from './solver-questions.js';
import type { GameInPlay } from './game-in-play.js';
import type { Outlook } from './stuck-check.js';

/** All that a player can ask for, each with the features that it needs. */
const COMMANDS = {
  move: [],
  undo: ['undo'],
  redo: ['undo'],
  restart: [],
  hint: ['hint'],
  preview: ['hint'],
  leave: [],

  canIWin: ['solver'],
  closeAnswer: [],
  showMove: ['solver'],
  watch: ['solver'],
  goBack: ['solver', 'undo'],
  finish: ['solver'],
  pause: [],
  step: [],
  takeOver: [],

  review: ['review'],
  tryIt: [],
  showMe: [],
  playOn: ['undo'],

  learn: ['practice'],
  next: [],
  stopTraining: [],

  new: ['new'],
  playAgain: ['new'],
  byNumber: ['new'],
  calendar: ['daily'],
  share: ['share'],
  yourGames: ['games'],
  statistics: ['statistics'],
  settings: ['settings'],
  backup: ['backup'],
} satisfies Record<string, Feature[]>;

export type Command = keyof typeof COMMANDS;

/** Whether each command applies now. One that the page or the settings leave out is missing. */
export type Commands = ReadonlyMap<Command, boolean>;
type Applying = Partial<Record<Command, unknown>>;

interface Situation extends Pick<GameInPlay, 'game' | 'record'> {
  readonly mode: Mode;
  readonly offers: Offers;
  readonly outlook: Outlook;
  readonly analysis: Analysis;
  readonly replaced: object | undefined;
}

/** A review of a game that goes on is advice, so it comes and goes with the hints. */
export function canReview(
  game: GameRecord,
  { offers, outlook, record }: Pick<Situation, 'offers' | 'outlook' | 'record'>,
): boolean {
  const hasEnded = isFinished(game) || (game.id === record.id && outlook !== 'playing');
  return offers.review && game.moveCount > 0 && (hasEnded || offers.hint);
}

function inGame(situation: Situation): Applying {
  const { analysis, game, mode, outlook, record, replaced } = situation;
  const { moveCount } = game.now;
  const answer = analysis.isAsked && analysis.verdict;
  const isPlayingBack = within(mode, 'playing-back');
  return {
    move: true,
    share: true,
    // Straight after New, there is the game that it replaced to take back.
    undo: moveCount || replaced,
    redo: moveCount < game.moves.length,
    restart: moveCount,
    review: canReview(record, situation),
    ...{ hint: outlook !== 'won', preview: outlook !== 'won', canIWin: outlook !== 'won' },
    ...{ closeAnswer: answer, showMove: answer === 'winnable', watch: answer === 'winnable' },
    goBack: moveCount && (answer === 'unwinnable' || answer === 'unknown'),
    finish: analysis.canFinish,
    ...{ pause: isPlayingBack, step: isPlayingBack, takeOver: isPlayingBack },
  };
}

function inReview(review: Reviewing): Applying {
  const { at, findings, steps } = review;
  const kind = momentOnShow(review)?.kind;
  const isOpen = !isWon(steps[at]!.table);
  return {
    undo: at,
    redo: steps[at + 1],
    hint: isOpen,
    preview: isOpen,
    tryIt: kind === 'mistake',
    showMe: kind === 'mistake' || kind === 'last-chance',
    playOn: isOpen && findings.chances[at] !== 0,
  };
}

const inExercise = ({ moves, verdict }: Exercising, isInReview: boolean): Applying => ({
  move: verdict === 'unfinished',
  undo: moves.length,
  hint: verdict === 'unfinished' || verdict === 'judging',
  preview: verdict === 'unfinished',
  tryIt: verdict !== 'reached',
  showMe: verdict !== 'reached',
  playOn: isInReview,
  next: !isInReview && verdict === 'reached',
  stopTraining: !isInReview,
});

/** The one list that the controller enforces, and that buttons, menus and keys all read. */
export function commandsFor(situation: Situation): Commands {
  const { mode, offers } = situation;
  const shown = withoutPreview(mode);
  const applying: Applying = {
    ...{
      new: true,
      playAgain: true,
      learn: true,
      byNumber: true,
      calendar: true,
      yourGames: true,
      statistics: true,
      settings: true,
      backup: true,
    },
    leave: mode.type !== 'playing' && mode.type !== 'playing-back',
    ...(shown.type === 'reviewing'
      ? inReview(shown)
      : shown.type === 'exercise'
        ? inExercise(shown, asideOf(mode)!.type === 'reviewing')
        : inGame(situation)),
  };
  return new Map(
    (Object.entries(COMMANDS) as [Command, Feature[]][])
      .filter(([, features]) => features.every((feature) => offers[feature]))
      .map(([command]) => [command, !!applying[command]]),
  );
}
