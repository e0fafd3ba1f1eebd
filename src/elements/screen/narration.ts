import { ReviewActivity } from '../../activities/review.js';
import { Preview } from '../../controller/preview.js';
import { Exercise } from '../../activities/exercise.js';
import type { Command } from '../../controller/commands.js';
import { activityOf } from '../../controller/activity.js';
import type { Change, News } from '../../controller/news.js';
import type { Snapshot } from '../../controller/snapshot.js';
import { isDeadEnd } from '../../controller/stuck-check.js';
import { DEAL, type Outcome } from '../../engine/moves.js';
import type { MessageKey } from '../../messages/english.js';
import type { Sounds } from '../sound/sounds.js';
import type { Sound } from '../sound/waves.js';
import type { Runner } from '../panels/button-row.js';
import type { Voice } from '../panels/voice.js';
import type { Sentences } from '../words/sentences.js';
import { adviceAloud } from '../words/hint-words.js';
import { dailyNoticeId, type Notices } from './notices.js';

interface NarrationParts {
  notices: Notices;
  sounds: Sounds;
  voice: Voice;
  words: Sentences;
  goTo: (moveCount: number) => unknown;
  commands: Runner;
  cursor: { hasFocus: boolean };
}

const EXCUSES: Partial<Record<Command, MessageKey>> = {
  undo: 'nothingToUndo',
  restart: 'nothingToUndo',
  redo: 'nothingToRedo',
  goBack: 'noWinnable',
};

/** What to say of a command that has done nothing. */
function excuseFor(
  command: Command,
  { activities, commands, hidesGame, state }: Snapshot,
): MessageKey | false | undefined {
  const verdict = activityOf(activities, Exercise)?.verdict;
  if (command === 'hint') return (hidesGame ? commands.get('hint') : state.status !== 'won') && 'noHint';
  if (command === 'move' && verdict === 'missed') return 'pressTryAgain';
  if (command === 'move' && !activityOf(activities, ReviewActivity)) return false;
  if (command === 'move')
    return verdict !== 'judging' && (commands.get('playOn') ? 'onlyLooking' : 'closeToPlay');
  if (hidesGame) return false;
  return command === 'review' ? !state.moveCount && 'nothingToReview' : EXCUSES[command];
}

export const offersFilling = ({ refusal }: News, { advice, commands }: Snapshot): boolean =>
  refusal?.reason === 'empty-column' && !advice && !!commands.get('fill');

const soundOf = ({ finished, move }: Outcome): Sound => (finished.length ? 'run' : move.type);

/** Gives each piece of news its sentence, its sound or its notice. */
export class Narration {
  /** How many moves stood at the last change. Missing until the first table. */
  #moveCount: number | undefined;
  #wasGameHidden = false;

  constructor(private readonly parts: NarrationParts) {}

  tell(news: News, snapshot: Snapshot | undefined): void {
    const { notices, voice, words } = this.parts;
    if (snapshot && news.change) this.#tellChange(news.change, snapshot);
    for (const key of news.storage ?? []) {
      if (key === 'savingAgain') notices.withdraw('notSaving');
      else
        notices.post(key, ({ offers }) => ({
          text: words.say(key === 'notSaving' && !offers.backup ? 'notSavingAtAll' : key),
        }));
    }
    if (!snapshot) return;
    const { activities, advice, hidesGame, step } = snapshot;
    if (news.advice ?? news.viewChanged) voice.hush();
    if (news.advice ?? news.change) notices.withdraw('fill');
    if (offersFilling(news, snapshot))
      notices.post('fill', ({ game }) => ({
        text: words.refusal(game.now.table, DEAL, 'empty-column'),
        actions: this.parts.commands.offer('fill', 'showMe'),
        isQuiet: true,
      }));
    if (this.#wasGameHidden && !hidesGame && !news.change) voice.speak(words.game(snapshot.play));
    this.#wasGameHidden = hidesGame;
    const preview = activityOf(activities, Preview);
    const isImagined = preview ?? activityOf(activities, Exercise)?.moves[0];
    if (news.viewChanged && isImagined && step.outcome) {
      const move = words.played(step.outcome);
      voice.speak(preview ? words.say('previewOf', { move }) : move);
      this.parts.sounds.play(soundOf(step.outcome));
    }
    // A review speaks for itself.
    else if (
      advice &&
      !activityOf(activities, ReviewActivity) &&
      (news.advice ?? news.change ?? news.viewChanged)
    )
      voice.speak(adviceAloud(words, advice, { withGain: !hidesGame }));
    // A dead end has a notice that says why there is no hint.
    const isSaid = news.declined === 'hint' && !hidesGame && isDeadEnd(snapshot.outlook);
    if (isSaid) notices.renew('dead-end');
    const excuse = news.declined && excuseFor(news.declined, snapshot);
    if (excuse) voice[isSaid ? 'speak' : 'show'](words.say(excuse));
    if (snapshot.outlook === 'playing' || snapshot.outlook === 'won') notices.renew('dead-end');
  }

  #tellChange({ cause, outcome }: Change, { play, state }: Snapshot): void {
    const { notices, sounds, voice, words } = this.parts;
    const { say } = words;
    const before = this.#moveCount;
    this.#moveCount = state.moveCount;
    voice.hush();
    for (const id of ['jump', 'overtaken']) notices.withdraw(id);
    // From the first move on, the way back from a link is in the menu alone.
    if (outcome) notices.dismiss('link');
    else for (const id of ['finish', 'dead-end', 'replaced']) notices.renew(id);
    // The first table is met in silence, since the reader may be elsewhere on the page.
    if (before === undefined) return;
    notices.dismiss(dailyNoticeId());

    if (cause === 'move') {
      const isWon = state.status === 'won';
      const isFollowed = this.parts.cursor.hasFocus && !outcome!.finished.length;
      voice.speak(words.played(outcome!, { isFollowed }) + (isWon ? ` ${say('youWon')}` : ''));
      sounds.play(isWon ? 'win' : soundOf(outcome!));
    } else if (cause === 'undo') {
      voice.speak(words.undone(outcome!));
      sounds.play('undo');
    } else if (cause === 'jump') {
      if (state.moveCount < before) this.#offerWayBack(before, state.moveCount);
      else voice.speak(say('redid', { count: state.moveCount - before }));
    } else if (cause === 'new' && !play.day) {
      voice.speak(say('started', { suits: words.level(state.suits), deal: String(state.deal) }));
    } else {
      voice.speak(words.game(play));
    }
  }

  /** A restart, or a trip back to a winnable position, can be taken back in one press. */
  #offerWayBack(from: number, to: number): void {
    const { goTo, notices, words } = this.parts;
    notices.post('jump', ({ commands }) => ({
      text: words.say('tookBack', { count: from - to }),
      actions: commands.get('redo') ? [['redoAll', () => goTo(from)]] : [],
    }));
  }
}
