import type { Controller } from '../../controller/controller.js';
import { waitingDaily } from '../../controller/daily.js';
import { dayAt, today } from '../../controller/dealing.js';
import { isDeadEnd, type Snapshot } from '../../controller/snapshot.js';
import { LEVELS } from '../../engine/cards.js';
import type { Notice } from '../panels/notice-box.js';
import type { Sentences } from '../words/sentences.js';
import { type NextCommands, nextSteps } from '../commands/next-steps.js';

interface NoticeParts {
  controller: Controller;
  commands: NextCommands & { goBack: () => unknown };
  result: HTMLElement;
  words: Sentences;
  redraw: () => void;
}

/** Asked again at each drawing, so that the notice follows the language. */
type Write = (snapshot: Snapshot) => Omit<Notice, 'id'>;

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

  dismiss(id: string): void {
    this.#dismissed.add(id);
  }

  /** Lets a dismissed notice show again. */
  renew(id: string): void {
    this.#dismissed.delete(id);
  }

  choose(snapshot: Snapshot): Notice | undefined {
    if (snapshot.review) return undefined;
    return (
      this.#aboutPlayback(snapshot) ??
      this.#aboutAnswer(snapshot) ??
      this.#aboutDeadEnd(snapshot) ??
      this.#aboutFinish(snapshot) ??
      this.#aboutReplaced(snapshot) ??
      this.#latestNews(snapshot) ??
      this.#aboutLink(snapshot) ??
      this.#aboutDaily(snapshot)
    );
  }

  #unlessDismissed(notice: Notice): Notice | undefined {
    const dismiss = (): void => {
      this.dismiss(notice.id);
      this.parts.redraw();
    };
    return this.#dismissed.has(notice.id) ? undefined : { ...notice, dismiss };
  }

  #aboutPlayback({ playback: { movesLeft, isPaused } }: Snapshot): Notice | undefined {
    const { controller, words } = this.parts;
    if (!movesLeft) return undefined;
    return {
      id: 'playback',
      text: words.say('playing', { count: movesLeft }),
      actions: [
        [isPaused ? 'play' : 'pause', () => controller.pausePlayback(!isPaused)],
        ['step', () => controller.stepPlayback()],
        ['takeOver', () => controller.stopPlayback()],
      ],
    };
  }

  #aboutAnswer({ analysis: { isAsked, verdict }, offers, state }: Snapshot): Notice | undefined {
    const { commands, controller, words } = this.parts;
    if (!isAsked) return undefined;
    const notice = { id: verdict, dismiss: () => controller.dismissAnswer() };
    if (verdict === 'thinking') return { ...notice, text: words.say('thinking') };
    if (verdict === 'winnable') {
      return {
        ...notice,
        text: words.say('answerYes'),
        actions: [
          ['showMove', () => controller.showWinningMove()],
          ['watch', () => controller.watchWin()],
        ],
      };
    }
    return {
      ...notice,
      text: words.say(verdict === 'unknown' ? 'answerUnsure' : 'answerNo'),
      actions: state.moveCount && offers.undo ? [['goBack', commands.goBack]] : [],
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

  #aboutFinish({ analysis, offers }: Snapshot): Notice | undefined {
    const { controller, words } = this.parts;
    if (!analysis.canFinish || !offers.solver) return undefined;
    return this.#unlessDismissed({
      id: 'finish',
      text: words.say('canFinish'),
      actions: [['finish', () => controller.finish()]],
    });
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
      actions: [['backToMine', () => controller.currentGame.reopen(replaced)]],
    });
  }

  #aboutLink({ atHome }: Snapshot): Notice | undefined {
    const { controller, words } = this.parts;
    if (!atHome) return undefined;
    return this.#unlessDismissed({
      id: 'link',
      text: words.say('onLink'),
      actions: [['backToMine', () => controller.currentGame.leaveLink()]],
    });
  }

  /** For a player who is back, until they get on with something else. A page or link that names a deal is left to it. */
  #aboutDaily(snapshot: Snapshot): Notice | undefined {
    const { commands, words } = this.parts;
    const { asked, outlook, record, statistics } = snapshot;
    const isReturning = LEVELS.some((suits) => statistics[suits].played);
    const isPlayedToday = record.begun && dayAt(record.playedAt) === today();
    if (!isReturning || isPlayedToday || outlook !== 'playing' || (asked.deal ?? 'daily') !== 'daily')
      return undefined;
    const waiting = waitingDaily(snapshot);
    return (
      waiting &&
      this.#unlessDismissed({
        id: dailyNoticeId(),
        text: waiting.streak
          ? words.say('dailyKeepsStreak', { count: waiting.streak })
          : words.say('dailyWaits'),
        actions: [['playIt', commands.todaysDeal]],
      })
    );
  }
}
