import type { Controller } from '../../controller/controller.js';
import type { Snapshot } from '../../controller/snapshot.js';
import type { Notice } from '../panels/notice-box.js';
import type { Sentences } from '../sentences.js';
import type { Commands } from './commands.js';

interface NoticeParts {
  controller: Controller;
  commands: Pick<Commands, 'goBack' | 'new' | 'restart' | 'review' | 'undo'>;
  words: Sentences;
  redraw: () => void;
}

/** Asked again at each drawing, so that the notice follows the language. */
type Write = () => Omit<Notice, 'id'>;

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
      this.#latestNews() ??
      this.#aboutLink(snapshot)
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

  #aboutAnswer({ analysis: { isAsked, verdict }, state }: Snapshot): Notice | undefined {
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
      actions: state.moveCount ? [['goBack', commands.goBack]] : [],
    };
  }

  #aboutDeadEnd({ outlook }: Snapshot): Notice | undefined {
    const { commands, words } = this.parts;
    if (outlook !== 'stuck' && outlook !== 'no-way-on') return undefined;
    return this.#unlessDismissed({
      id: 'dead-end',
      text: words.say(outlook === 'stuck' ? 'stuck' : 'noWayOn'),
      actions: [
        ['undo', commands.undo],
        ['review', commands.review],
        ['restart', commands.restart],
        ['newGame', commands.new],
      ],
    });
  }

  #aboutFinish({ analysis }: Snapshot): Notice | undefined {
    const { controller, words } = this.parts;
    if (!analysis.canFinish) return undefined;
    return this.#unlessDismissed({
      id: 'finish',
      text: words.say('canFinish'),
      actions: [['finish', () => controller.finish()]],
    });
  }

  #latestNews(): Notice | undefined {
    const [id, write] = [...this.#news].at(-1) ?? [];
    if (!id || !write) return undefined;
    const dismiss = (): void => {
      this.withdraw(id);
      this.parts.redraw();
    };
    return { id, ...write(), dismiss };
  }

  #aboutReplaced({ replaced }: Snapshot): Notice | undefined {
    const { controller, words } = this.parts;
    if (!replaced) return undefined;
    return this.#unlessDismissed({
      id: 'replaced',
      text: words.say('replaced'),
      actions: [['backToMine', () => controller.sitting.reopen(replaced)]],
    });
  }

  #aboutLink({ atHome }: Snapshot): Notice | undefined {
    const { controller, words } = this.parts;
    if (!atHome) return undefined;
    return this.#unlessDismissed({
      id: 'link',
      text: words.say('onLink'),
      actions: [['backToMine', () => controller.sitting.leaveLink()]],
    });
  }
}
