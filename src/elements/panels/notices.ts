import type { Commands } from '../game/commands.js';
import type { Stage } from '../game/stage.js';
import { type Notice, NoticeList } from './notice-list.js';

/** Decides which notices the state of the game calls for. */
export class Notices {
  readonly list: NoticeList;
  /** Things that happened, as opposed to states. Each stays until it is dismissed or withdrawn. */
  #news = new Map<string, () => Omit<Notice, 'id'>>();
  #dismissed = new Set<string>();

  constructor(
    private readonly stage: Stage,
    private readonly commands: Commands,
  ) {
    this.list = new NoticeList(stage);
  }

  /** `write` is asked again at each drawing, so that the notice follows the language. */
  post(id: string, write: () => Omit<Notice, 'id'>): void {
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

  draw(): void {
    const news = [...this.#news].map(([id, write]) => ({
      id,
      ...write(),
      dismiss: () => (this.withdraw(id), this.stage.redraw()),
    }));
    const notices = [...news, this.#aboutPlay() ?? this.#aboutWaitingGame() ?? this.#aboutLink()];
    this.list.draw(notices.filter((notice) => notice !== undefined));
  }

  #unlessDismissed(notice: Notice): Notice | undefined {
    const dismiss = (): void => (this.dismiss(notice.id), this.stage.redraw());
    return this.#dismissed.has(notice.id) ? undefined : { ...notice, dismiss };
  }

  #aboutWaitingGame(): Notice | undefined {
    const { controller, words } = this.stage;
    const { waiting } = controller;
    return (
      waiting &&
      this.#unlessDismissed({
        id: `waiting ${waiting.id}`,
        text: words.say('waiting', { game: words.game(waiting.game) }),
        actions: [
          ['resume', () => controller.resumeWaiting()],
          ['giveUp', () => controller.giveUpWaiting()],
        ],
      })
    );
  }

  #aboutLink(): Notice | undefined {
    const { controller, words } = this.stage;
    if (!controller.isOnLink) return undefined;
    return this.#unlessDismissed({
      id: 'link',
      text: words.say('onLink'),
      actions: [['backToMine', () => controller.leaveLink()]],
    });
  }

  #aboutPlay(): Notice | undefined {
    const { analyst, controller, playback, words } = this.stage;
    const { commands } = this;
    const { say } = words;
    if (playback.movesLeft) {
      return {
        id: 'playback',
        text: say('playing', { count: playback.movesLeft }),
        actions: [
          [playback.paused ? 'play' : 'pause', () => (playback.paused = !playback.paused)],
          ['step', () => playback.step()],
          ['takeOver', () => playback.stop()],
        ],
      };
    }
    if (analyst.answer)
      return { ...this.#answer(analyst.answer), id: analyst.answer, dismiss: () => analyst.dismiss() };
    if (analyst.canFinish)
      return this.#unlessDismissed({
        id: 'finish',
        text: say('canFinish'),
        actions: [['finish', commands.finish]],
      });
    if (controller.state?.status !== 'stuck') return undefined;
    return this.#unlessDismissed({
      id: 'stuck',
      text: say('stuck'),
      actions: [
        ['undo', commands.undo],
        ['restart', commands.restart],
        ['newGame', commands.new],
      ],
    });
  }

  #answer(answer: NonNullable<Stage['analyst']['answer']>): Omit<Notice, 'id'> {
    const { commands } = this;
    const { say } = this.stage.words;
    if (answer === 'thinking') return { text: say('thinking') };
    if (answer === 'winnable') {
      return {
        text: say('answerYes'),
        actions: [
          ['showMove', commands.showWinningMove],
          ['watch', commands.watch],
        ],
      };
    }
    const canGoBack = this.stage.controller.state!.moveCount > 0;
    return {
      text: say(answer === 'unknown' ? 'answerUnsure' : 'answerNo'),
      actions: canGoBack ? [['goBack', commands.goBack]] : [],
    };
  }
}
