import { LESSONS } from '../../activities/lesson-tables.js';
import type { Coach } from '../../activities/coach.js';
import { Playback } from '../../activities/playback.js';
import type { Controller } from '../../controller/controller.js';
import { waitingDaily } from '../words/waiting-daily.js';
import { dayAt, today } from '../../controller/dealing.js';
import { activityOf } from '../../controller/activity.js';
import type { Snapshot } from '../../controller/snapshot.js';
import { isDeadEnd } from '../../controller/stuck-check.js';
import type { Notice } from '../panels/notice-box.js';
import type { Sentences } from '../words/sentences.js';
import type { Runner } from '../panels/button-row.js';
import { nextSteps } from '../commands/next-steps.js';
import { trainingNotice } from './training-notice.js';

interface NoticeParts {
  controller: Controller;
  commands: Runner;
  coach: Coach;
  result: HTMLElement;
  words: Sentences;
  redraw: () => void;
}

/** Asked again at each drawing, so that the notice follows the language. */
type Write = (snapshot: Snapshot) => Omit<Notice, 'id'>;

const ANSWERS = {
  thinking: 'thinking',
  winnable: 'answerYes',
  unwinnable: 'answerNo',
  unknown: 'answerUnsure',
} as const;

/** Each day's notice of its deal is dismissed by itself. */
export const dailyNoticeId = (): string => `daily-${today()}`;

/** Chooses the one notice that matters most. The others wait their turn. */
export class Notices {
  /** Things that happened, as opposed to states. Each stays until it is dismissed or withdrawn. */
  #news = new Map<string, Write>();
  #dismissed = new Set<string>();

  constructor(private readonly parts: NoticeParts) {}

  post(id: string, write: Write): void {
    this.#news.delete(id);
    this.#news.set(id, write);
  }

  withdraw(id: string): void {
    this.#news.delete(id);
  }

  clear(): void {
    this.#news.clear();
    this.#dismissed.clear();
  }

  dismiss(id: string): void {
    this.#dismissed.add(id);
  }

  /** Lets a dismissed notice show again. */
  renew(id: string): void {
    this.#dismissed.delete(id);
  }

  choose(snapshot: Snapshot): Notice | undefined {
    if (snapshot.hidesGame) return trainingNotice(snapshot, this.parts);
    if (this.parts.coach.isFinding) return { id: 'finding', text: this.parts.words.say('oneMoment') };
    return (
      this.#aboutPlayback(snapshot) ??
      this.#aboutAnswer() ??
      this.#aboutDeadEnd(snapshot) ??
      this.#aboutFinish() ??
      this.#aboutReplaced(snapshot) ??
      this.#latestNews(snapshot) ??
      this.#aboutGuest(snapshot) ??
      this.#aboutLink() ??
      this.#aboutDaily(snapshot) ??
      this.#aboutGoal(snapshot)
    );
  }

  #unlessDismissed(notice: Notice): Notice | undefined {
    const dismiss = (): void => {
      this.dismiss(notice.id);
      this.parts.redraw();
    };
    return this.#dismissed.has(notice.id) ? undefined : { ...notice, dismiss };
  }

  #aboutPlayback({ activities }: Snapshot): Notice | undefined {
    const { commands, words } = this.parts;
    const playback = activityOf(activities, Playback);
    if (!playback) return undefined;
    return {
      id: 'playback',
      text: words.say('playing', { count: playback.length - playback.at }),
      actions: [
        commands.offer('pause', playback.isPaused ? 'play' : 'pause'),
        commands.offer('forward', 'step'),
        commands.offer('takeOver'),
      ].flat(),
    };
  }

  #aboutAnswer(): Notice | undefined {
    const { coach, commands, words } = this.parts;
    const { isAsked, verdict } = coach.solver.analysis;
    if (!isAsked) return undefined;
    return {
      id: verdict,
      text: words.say(ANSWERS[verdict]),
      actions: (['showMove', 'watch', 'goBack'] as const).flatMap((command) => commands.offer(command)),
      dismiss: () => commands.run('closeAnswer'),
    };
  }

  #aboutDeadEnd(snapshot: Snapshot): Notice | undefined {
    const { commands, result, words } = this.parts;
    if (!isDeadEnd(snapshot.outlook)) return undefined;
    return this.#unlessDismissed({
      id: 'dead-end',
      text: words.say(snapshot.outlook === 'stuck' ? 'stuck' : 'noWayOn'),
      details: result,
      actions: nextSteps(snapshot, commands),
    });
  }

  #aboutFinish(): Notice | undefined {
    const actions = this.parts.commands.offer('finish');
    return (
      actions[0] && this.#unlessDismissed({ id: 'finish', text: this.parts.words.say('canFinish'), actions })
    );
  }

  #latestNews(snapshot: Snapshot): Notice | undefined {
    const [id, write] = [...this.#news].at(-1) ?? [];
    if (!id || !write) return undefined;
    const dismiss = (): void => {
      this.withdraw(id);
      this.parts.redraw();
    };
    return { id, ...write(snapshot), dismiss };
  }

  #aboutReplaced({ replaced }: Snapshot): Notice | undefined {
    const { controller, words } = this.parts;
    if (!replaced) return undefined;
    return this.#unlessDismissed({
      id: 'replaced',
      text: words.say('replaced'),
      actions: [['backToMine', () => controller.game.reopen(replaced)]],
    });
  }

  #aboutGuest({ offersGuestGames }: Snapshot): Notice | undefined {
    const { controller, words } = this.parts;
    if (!offersGuestGames) return undefined;
    return {
      id: 'guest',
      text: words.say('guestGames'),
      actions: [
        ['addGuestGames', () => controller.profile.answerGuestOffer(true)],
        ['notMine', () => controller.profile.answerGuestOffer(false)],
      ],
      hasMainAction: false,
    };
  }

  #aboutLink(): Notice | undefined {
    const actions = this.parts.commands.offer('backToMine');
    return actions[0] && this.#unlessDismissed({ id: 'link', text: this.parts.words.say('onLink'), actions });
  }

  /** For a newcomer, until the first move. */
  #aboutGoal({ past, play, settings }: Snapshot): Notice | undefined {
    const { commands, controller, words } = this.parts;
    if (
      settings.introduced ||
      settings.firstLesson === LESSONS.firstLesson.length ||
      play.begun ||
      play.imported ||
      !past?.history.isEmpty
    )
      return undefined;
    return {
      id: 'goal',
      text: words.say('welcome'),
      actions: commands.offer('learn'),
      dismiss: () => controller.profile.changeSettings({ introduced: true }),
      isQuiet: true,
    };
  }

  /** For a player who is back, until they get on with something else. A page or link that names a deal is left to it. */
  #aboutDaily(snapshot: Snapshot): Notice | undefined {
    const { commands, words } = this.parts;
    const { place, outlook, past, play } = snapshot;
    const isPlayedToday = play.begun && dayAt(play.playedAt) === today();
    if (isPlayedToday || outlook !== 'playing' || (place.deal ?? 'daily') !== 'daily') return undefined;
    const waiting = past?.history.isEmpty === false ? waitingDaily(snapshot) : undefined;
    return (
      waiting &&
      this.#unlessDismissed({
        id: dailyNoticeId(),
        text: waiting.streak
          ? words.say('dailyKeepsStreak', { count: waiting.streak })
          : words.say('dailyWaits'),
        actions: commands.offer('daily', 'playIt'),
      })
    );
  }
}
