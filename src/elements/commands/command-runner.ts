import { ReviewActivity } from '../../activities/review.js';
import type { Coach } from '../../activities/coach.js';
import type { LessonName } from '../../activities/lesson-tables.js';
import { liftableCount } from '../../advice/reach.js';
import type { Fault } from '../../coach/faults.js';
import type { ArgumentsOf, Command, Commands } from '../../controller/commands.js';
import type { Controller } from '../../controller/controller.js';
import { today } from '../../controller/dealing.js';
import { AIDS } from '../../controller/features.js';
import { activityOf } from '../../controller/activity.js';
import type { Snapshot } from '../../controller/snapshot.js';
import { DEAL } from '../../engine/moves.js';
import type { MessageKey } from '../../messages/english.js';
import type { ListedGame } from '../../storage/games.js';
import { type Play, gradeOf, isAtStake } from '../../storage/play.js';
import { backupDialog, isNews, leftOutInWords, restoreQuestion } from '../dialogs/backup.js';
import { copyText } from '../dialogs/controls.js';
import type { Dialogs } from '../dialogs/dialogs.js';
import { helpDialog, keysDialog } from '../dialogs/help.js';
import { menuDialog, type MenuItem } from '../dialogs/menu.js';
import { settingsDialog } from '../dialogs/settings.js';
import { linkDialog, offerShareSheet, resultDialog } from '../dialogs/share.js';
import { spreadDialog } from '../dialogs/spread.js';
import { statisticsDialog } from '../dialogs/statistics.js';
import { yourGamesDialog } from '../dialogs/your-games.js';
import { html } from '../dom.js';
import type { IconName } from '../icons.js';
import type { Action } from '../panels/button-row.js';
import type { Voice } from '../panels/voice.js';
import { resultText } from '../words/result-words.js';
import type { Sentences } from '../words/sentences.js';
import type { Spot } from '../table/board.js';
import type { Page } from './page.js';
import type { Theming } from '../colours/theming.js';
import type { NewGames } from './new-games.js';

interface CommandParts {
  controller: Controller;
  coach: Coach;
  dialogs: Dialogs;
  newGames: NewGames;
  theming: Pick<Theming, 'hasOwnBack'>;
  voice: Voice;
  words: Sentences;
  page: Page;
  pickUp: (spot: Spot) => void;
  hasKeys: () => boolean;
}

/** Everything that a button or a key can ask for. Here each dialog is handed what it uses. */
export class CommandRunner {
  /** The command that opened the dialog, which closes if the page takes that away. */
  #opener: Command | undefined;

  constructor(private readonly parts: CommandParts) {
    const { controller, dialogs, newGames } = parts;
    controller.extend({ commands: () => ({ ...this.#dialogs, ...newGames.commands }) });
    controller.subscribe((_, snapshot) => {
      if (!dialogs.isOpen) this.#opener = undefined;
      else if (this.#opener && !snapshot?.commands.has(this.#opener)) dialogs.close();
    });
  }

  /** Asks first where the activity on the table has a warning. */
  run = <Name extends Command>(command: Name, ...parts: ArgumentsOf<Name>): void => {
    const { controller, dialogs, words } = this.parts;
    const [message, count = 0] = this.#snapshot.warnings[command] || [];
    const open = this.#dialogs[command] as (() => unknown) | undefined;
    const run = (): unknown => controller.run(command, ...parts);
    if (!open && !message) return void run();
    if (!controller.checkCommand(command)) return;
    // A dialog opens outside any action, since the page may hear of it and act on the game.
    if (open) open();
    else
      dialogs.confirm(
        command === 'preview' ? 'showMe' : (command as MessageKey),
        () => [html('p', {}, words.say(message!, { count }))],
        run,
      );
    this.#opener = command;
  };

  /** A button for a command, if it applies. */
  offer(command: Command, label = command as MessageKey): Action[] {
    return this.#snapshot.commands.get(command) ? [[label, () => this.run(command as 'undo')]] : [];
  }

  deal = (): boolean => !!this.parts.controller.run('move', DEAL);
  todaysDeal = (): void => this.parts.newGames.todaysDeal();

  menu = (): void => {
    const { dialogs, words } = this.parts;
    const closing = (item: MenuItem): MenuItem => ({ ...item, act: () => dialogs.closeThen(item.act) });
    const view = { showsMore: false };
    dialogs.open(() => {
      const { activities, play } = this.#snapshot;
      const shown = activityOf(activities, ReviewActivity)?.play ?? play;
      const game = `${words.deal(shown)} · ${words.difficulty(shown, gradeOf(shown))}`;
      const [items, moreItems] = this.#menuItems();
      return menuDialog(words, { game, items: items.map(closing), moreItems: moreItems.map(closing), view });
    });
  };

  #statistics(): void {
    const { controller, dialogs, words } = this.parts;
    const view = { suits: this.#snapshot.game.suits, grade: undefined };
    const practise = (fault: Fault): void => dialogs.closeThen(() => this.run('practice', fault));
    const reset = (): void =>
      dialogs.confirm(
        'reset',
        () => [html('p', {}, words.say('resetQuestion'), ' ', words.say('dailiesStay'))],
        () => controller.profile.resetStatistics(),
      );
    dialogs.open(() => {
      const { commands, offers, past } = this.#snapshot;
      return statisticsDialog(words, {
        past,
        showsDailies: offers.daily,
        view,
        practise: commands.get('practice') ? practise : undefined,
        reset,
      });
    });
    dialogs.redrawAfter(controller.profile.refresh());
    const { content } = dialogs;
    void this.parts.coach.study(() => dialogs.content === content && dialogs.redraw());
  }

  #yourGames(): void {
    const { controller, dialogs, words } = this.parts;
    const { play, settings } = this.#snapshot;
    const { id } = play;
    const review = (game: Play): (() => void) | false =>
      this.parts.coach.canReview(game) && (() => dialogs.closeThen(() => this.run('reviewGame', game)));
    const open = (game: Play): void =>
      dialogs.closeThen(() =>
        game.id === id ? controller.activities.backTo() : controller.game.reopen(game),
      );
    let games: ListedGame[] | 'reading' = 'reading';
    dialogs.open(() =>
      yourGamesDialog(words, {
        games,
        onTable: id,
        showsScore: settings.score,
        open,
        review,
        gradeOf: this.parts.coach.gradeOf,
      }),
    );
    const { content } = dialogs;
    void controller.profile.games().then((found) => {
      games = found.filter(({ main }) => main.day || !this.#snapshot.isDailyOnly);
      if (dialogs.content === content) dialogs.redraw();
    });
  }

  #settings(): void {
    const { controller, dialogs, hasKeys, theming, page, words } = this.parts;
    const view = { showsMore: false };
    dialogs.open(() =>
      settingsDialog(words, {
        settings: this.#snapshot.settings,
        view,
        fixed: {
          shortcuts: !hasKeys(),
          theme: !!page.choices().theme,
          back: theming.hasOwnBack,
          liveVerdict: page.choices().without.includes('solver'),
          unaided: AIDS.every((aid) => page.choices().without.includes(aid)),
        },
        onChange: (changes) => controller.profile.changeSettings(changes),
      }),
    );
  }

  #backup(): void {
    const { controller, dialogs, newGames, words } = this.parts;
    const offerToRestore = async (text: string): Promise<string> => {
      const { content } = dialogs;
      const backup = await controller.profile.readBackup(text);
      // The dialog has closed if the player has changed meanwhile.
      if (dialogs.content !== content) return '';
      if ('problem' in backup) return words.say(backup.problem);
      const preview = controller.profile.previewMerge(backup);
      if (!isNews(preview)) return `${words.say('nothingNew')} ${leftOutInWords(words, backup, preview)}`;
      const bringBack = html('input', { type: 'checkbox', role: 'switch' });
      const restore = async (): Promise<void> => {
        const isStored = await controller.profile.merge(
          backup,
          bringBack.checked ? preview.erased : undefined,
        );
        this.#tell(isStored ? 'restored' : 'restoredUnsaved');
      };
      dialogs.confirm('openFile', () => restoreQuestion(words, backup, preview, bringBack), restore);
      return '';
    };
    const view = { showsMore: false };
    dialogs.open(() =>
      backupDialog(words, {
        view,
        game: this.#snapshot.game,
        isAtStake: isAtStake(this.#snapshot.play),
        backup: () => controller.profile.backup(),
        offerToRestore,
        importGame: this.#snapshot.offers.new ? (game) => newGames.import(game) : undefined,
      }),
    );
  }

  /** The result of a game that has ended, or else a link to its cards. */
  async #share(): Promise<void> {
    const { dialogs, page, words } = this.parts;
    const snapshot = this.#snapshot;
    const link = page.linkTo(snapshot);
    if (snapshot.outlook === 'playing') return dialogs.open(() => linkDialog(words, link!));
    const text = resultText(words, snapshot, link);
    if (await offerShareSheet(text)) return;
    const isCopied = await copyText(text);
    dialogs.open(() => resultDialog(words, { text, isCopied }));
  }

  help = (): void => {
    const { dialogs, words } = this.parts;
    const learn = (lesson: LessonName): void => dialogs.closeThen(() => this.run('learn', lesson));
    dialogs.open(() => {
      const { commands, offers } = this.#snapshot;
      return helpDialog(words, offers, commands.get('learn') ? learn : undefined);
    });
  };

  keys = (): void => this.parts.dialogs.open(() => keysDialog(this.parts.words, this.#snapshot.offers));

  spread = (index: number): void => {
    const { dialogs, pickUp, words } = this.parts;
    const { settings, step } = this.#snapshot;
    const column = step.table.columns[index]!;
    // A puzzle that was being looked for may arrive behind the dialog.
    const isStillThere = (): boolean => this.#snapshot.step.table.columns[index] === column;
    dialogs.open(() =>
      spreadDialog(words, {
        column,
        movable: liftableCount(column, settings),
        index,
        pickUp: (count) => dialogs.closeThen(() => isStillThere() && pickUp({ column: index, count })),
      }),
    );
  };

  get #snapshot(): Snapshot {
    return this.parts.controller.snapshot!;
  }

  get #dialogs(): Commands {
    const { controller, newGames } = this.parts;
    const { activities } = controller;
    return {
      new: newGames.new,
      playAgain: () => newGames.playAgain(),
      byNumber: newGames.byNumber,
      calendar: newGames.calendar,
      share: !activities.hidesGame && (() => this.#share()),
      yourGames: () => this.#yourGames(),
      statistics: () => this.#statistics(),
      settings: () => this.#settings(),
      backup: () => this.#backup(),
    };
  }

  /** What most players want, and what waits behind More. */
  #menuItems(): [MenuItem[], MenuItem[]] {
    const { controller, hasKeys, page, words } = this.parts;
    const { homeGame, isDailyOnly, offers, outlook, play } = this.#snapshot;
    const items = (...names: (Command & IconName)[]): MenuItem[] =>
      names.flatMap((picture) => this.offer(picture).map(([label, act]) => ({ label, picture, act })));
    const hasShare = outlook !== 'playing' || (page.choices().links && page.linkTo(this.#snapshot));
    const home: MenuItem = {
      label: 'backToMine',
      picture: 'undo',
      about: words.say('onLink'),
      act: () => controller.game.leaveLink(),
    };
    // With no calendar, this is the way from an earlier day's deal to today's.
    const isTodayHidden = isDailyOnly && !offers.daily && play.day !== today();
    const daily: MenuItem[] = isTodayHidden
      ? [{ label: 'daily', picture: 'calendar', act: this.todaysDeal }]
      : [];
    const help: MenuItem = { label: 'help', picture: 'help', act: this.help };
    const keys: MenuItem = { label: 'keys', picture: 'keys', act: this.keys };
    return [
      [
        ...(homeGame ? [home] : []),
        help,
        ...daily,
        ...items('calendar', 'practice', 'restart', 'statistics', 'settings', 'yourGames'),
      ],
      [
        ...items('review', 'byNumber'),
        ...(hasShare ? items('share') : []),
        ...items('backup'),
        ...(hasKeys() ? [keys] : []),
        ...items('canIWin').map((item) => ({ ...item, about: words.say('peeks') })),
      ],
    ];
  }

  #tell(key: MessageKey): void {
    this.parts.voice.show(this.parts.words.say(key));
  }
}
