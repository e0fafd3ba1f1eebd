import { isWon } from '../engine/table.js';
import { type Play, isFinished } from '../storage/play.js';
import type { Exercising } from './exercise.js';
import type { Feature, Offers } from './features.js';
import { type Aside, asideOf, type Mode, within } from './mode.js';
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
  back: [],
  forward: [],
  pauseLine: [],
  watchHints: ['hint', 'solver'],
  unseenCards: [],
  playOn: ['undo'],

  learn: ['practice'],
  practice: ['practice'],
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
  readonly isDailyOnly: boolean;
}

/** A review of a game that goes on is advice, so it comes and goes with the hints. */
export function canReview(
  game: Play,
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
    ...{ hint: outlook === 'playing', preview: outlook !== 'won', canIWin: outlook !== 'won' },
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
    back: at,
    forward: steps[at + 1],
    hint: isOpen,
    preview: isOpen,
    tryIt: kind === 'mistake' || kind === 'slip',
    showMe: kind && kind !== 'luck',
    playOn: isOpen && findings.chances[at] !== 0,
  };
}

const inExercise = ({ moves, verdict }: Exercising, { type }: Aside): Applying => ({
  move: verdict === 'unfinished',
  back: moves.length,
  hint: verdict === 'unfinished' || verdict === 'judging',
  preview: verdict === 'unfinished',
  tryIt: type === 'reviewing' ? verdict !== 'reached' : verdict === 'missed',
  showMe: verdict !== 'reached',
  playOn: type === 'reviewing',
  next: type === 'practising' || (type === 'learning' && verdict === 'reached'),
  stopTraining: type !== 'reviewing',
});

/** Undo and Redo go back and forth along whichever line is on show. */
function inAside(mode: Mode, aside: Aside): Applying {
  const [line, exercise] = [within(mode, 'previewing'), within(mode, 'exercise')];
  const applying: Applying = {
    ...(exercise ? inExercise(exercise, aside) : inReview(aside as Reviewing)),
    ...(aside.type === 'reviewing' && { unseenCards: true, watchHints: aside.byHints }),
    ...(line && { back: line.at, forward: line.frames[line.at + 1], pauseLine: true }),
    ...(line && !line.advice && { playOn: false }),
  };
  return { ...applying, undo: applying.back, redo: applying.forward };
}

/** The one list that the controller enforces, and that buttons, menus and keys all read. */
export function commandsFor(situation: Situation): Commands {
  const { mode, offers } = situation;
  const aside = asideOf(mode);
  const applying: Applying = {
    ...{
      new: true,
      playAgain: true,
      learn: true,
      practice: !situation.isDailyOnly,
      byNumber: true,
      calendar: true,
      yourGames: true,
      statistics: true,
      settings: true,
      backup: true,
    },
    leave: mode.type !== 'playing' && mode.type !== 'playing-back',
    ...(aside ? inAside(mode, aside) : inGame(situation)),
  };
  return new Map(
    (Object.entries(COMMANDS) as [Command, Feature[]][])
      .filter(([, features]) => features.every((feature) => offers[feature]))
      .map(([command]) => [command, !!applying[command]]),
  );
}
