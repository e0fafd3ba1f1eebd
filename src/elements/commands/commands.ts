import { liftableCount } from '../../advice/reach.js';
import type { Fault } from '../../coach/faults.js';
import { canReview, type Command } from '../../controller/commands.js';
import type { Controller } from '../../controller/controller.js';
import { today } from '../../controller/dealing.js';
import { AIDS } from '../../controller/features.js';
import { within } from '../../controller/mode.js';
import type { Snapshot } from '../../controller/snapshot.js';
import type { Game } from '../../engine/game.js';
import { DEAL } from '../../engine/moves.js';
import { sightOf } from '../../engine/table.js';
import type { MessageKey } from '../../messages/english.js';
import type { ListedGame } from '../../storage/games.js';
import { type Play, gradeOf, isAtStake, isFinished } from '../../storage/play.js';
import { backupDialog, isNews, leftOutInWords, restoreQuestion } from '../dialogs/backup.js';
import { copyText } from '../dialogs/controls.js';
import type { Dialogs } from '../dialogs/dialogs.js';
import { helpDialog, keysDialog } from '../dialogs/help.js';
import { menuDialog, type MenuItem } from '../dialogs/menu.js';
import { settingsDialog } from '../dialogs/settings.js';
import { linkDialog, offerShareSheet, resultDialog } from '../dialogs/share.js';
import { spreadDialog } from '../dialogs/spread.js';
import { statisticsDialog } from '../dialogs/statistics.js';
import { unseenCardsDialog } from '../dialogs/unseen-cards.js';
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
import type { StartHold } from './start-hold.js';

/** Restart asks first once this many moves stand. */
const MOVES_WORTH_ASKING = 10;

interface CommandParts {
  controller: Controller;
  dialogs: Dialogs;
  newGames: NewGames;
  startHold: Pick<StartHold, 'start'>;
  theming: Pick<Theming, 'hasOwnBack'>;
  voice: Voice;
  words: Sentences;
  page: Page;
  pickUp: (spot: Spot) => void;
  hasKeys: () => boolean;
}

/** Everything that a button or a key can ask for. Here each dialog is handed what it uses. */
export class Commands {
  /** The commands that open a dialog, or may ask first. */
  #dialogs: Partial<Record<Command, () => unknown>> = {
    restart: () => this.#restart(),
    playOn: () => this.#playOn(),
    review: () => this.parts.controller.review(this.#snapshot.record),
    new: () => this.parts.newGames.new(),
    playAgain: () => this.parts.newGames.playAgain(),
    byNumber: () => this.parts.newGames.byNumber(),
    calendar: () => this.parts.newGames.calendar(),
    share: () => this.#share(),
    unseenCards: () =>
      this.parts.dialogs.open(() => unseenCardsDialog(this.parts.words, sightOf(this.#snapshot.step.table))),
    yourGames: () => this.#yourGames(),
    statistics: () => this.#statistics(),
    settings: () => this.#settings(),
    backup: () => this.#backup(),
  };

  constructor(private readonly parts: CommandParts) {}

  run = (command: Command): void => {
    const { controller } = this.parts;
    const open = this.#dialogs[command];
    if (!open) controller.perform(command);
    else if (controller.admit(command)) open();
  };

  /** A button for a command, if it applies. */
  offer(command: Command, label = command as MessageKey): Action[] {
    return this.#snapshot.commands.get(command) ? [[label, () => this.run(command)]] : [];
  }

  deal = (): boolean => this.parts.controller.carry(DEAL);
  todaysDeal = (): void => this.parts.newGames.todaysDeal();

  menu = (): void => {
    const { dialogs, words } = this.parts;
    const closing = (item: MenuItem): MenuItem => ({ ...item, act: () => dialogs.closeThen(item.act) });
    const view = { showsMore: false };
    dialogs.open(() => {
      const { mode, rating, record } = this.#snapshot;
      const shown = within(mode, 'reviewing')?.record ?? record;
      const grade = shown.id === record.id ? rating.grade : gradeOf(shown);
      const game = `${words.deal(shown)} · ${words.difficulty(shown, grade)}`;
      const [items, moreItems] = this.#menuItems();
      return menuDialog(words, { game, items: items.map(closing), moreItems: moreItems.map(closing), view });
    });
  };

  #statistics(): void {
    const { controller, dialogs, words } = this.parts;
    const view = { suits: this.#snapshot.game.suits, grade: undefined };
    const practise = (fault: Fault): void => dialogs.closeThen(() => controller.practise(fault));
    const reset = (): void =>
      dialogs.confirm(
        'reset',
        () => [html('p', {}, words.say('resetQuestion'), ' ', words.say('dailiesStay'))],
        () => controller.resetStatistics(),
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
    dialogs.redrawAfter(controller.refresh());
    dialogs.redrawAfter(controller.study());
  }

  #yourGames(): void {
    const { controller, dialogs, words } = this.parts;
    const { record, settings } = this.#snapshot;
    const { id } = record;
    const review = (game: Play): (() => void) | false =>
      canReview(game, this.#snapshot) && (() => dialogs.closeThen(() => controller.review(game)));
    const open = (game: Play): void =>
      dialogs.closeThen(() => (game.id === id ? controller.backToGame() : controller.reopen(game)));
    let games: ListedGame[] | 'reading' = 'reading';
    dialogs.open(() =>
      yourGamesDialog(words, {
        games,
        onTable: id,
        showsScore: settings.score,
        open,
        review,
        gradeOf: controller.gradeOf,
      }),
    );
    const { content } = dialogs;
    void controller.games().then((found) => {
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
        onChange: (changes) => controller.changeSettings(changes),
      }),
    );
  }

  #backup(): void {
    const { controller, dialogs, startHold, words } = this.parts;
    const importGame = (game: Game): void =>
      dialogs.closeThen(() =>
        startHold.start({ suits: game.suits, date: null }, () => controller.importGame(game)),
      );
    const offerToRestore = async (text: string): Promise<string> => {
      const { content } = dialogs;
      const backup = await controller.readBackup(text);
      // The dialog has closed if the player has changed meanwhile.
      if (dialogs.content !== content) return '';
      if ('problem' in backup) return words.say(backup.problem);
      const preview = controller.previewMerge(backup);
      if (!isNews(preview)) return `${words.say('nothingNew')} ${leftOutInWords(words, backup, preview)}`;
      const bringBack = html('input', { type: 'checkbox', role: 'switch' });
      const restore = async (): Promise<void> => {
        const isStored = await controller.merge(backup, bringBack.checked ? preview.erased : undefined);
        this.#tell(isStored ? 'restored' : 'restoredUnsaved');
      };
      dialogs.confirm('openFile', () => restoreQuestion(words, backup, preview, bringBack), restore);
      return '';
    };
    dialogs.open(() =>
      backupDialog(words, {
        game: this.#snapshot.game,
        isAtStake: isAtStake(this.#snapshot.record),
        backup: controller.backup,
        offerToRestore,
        importGame: this.#snapshot.offers.new ? importGame : undefined,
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
    const learn = (): void => dialogs.closeThen(() => this.run('learn'));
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

  #playOn(): void {
    const { controller, dialogs, words } = this.parts;
    const { at, game, record } = within(this.#snapshot.mode, 'reviewing')!;
    const count = game.now.moveCount - at;
    const isErasing = within(this.#snapshot.mode, 'exercise')?.moves.length;
    const playOn = (): void => controller.perform('playOn');
    if (isFinished(record) || !count || (record.moveCount < MOVES_WORTH_ASKING && !isErasing))
      return playOn();
    dialogs.confirm('playOn', () => [html('p', {}, words.say('playOnQuestion', { count }))], playOn);
  }

  #restart(): void {
    const { controller, dialogs, words } = this.parts;
    const count = this.#snapshot.state.moveCount;
    const question = (): HTMLElement[] => [html('p', {}, words.say('restartQuestion', { count }))];
    if (count >= MOVES_WORTH_ASKING)
      dialogs.confirm('restart', question, () => controller.perform('restart'));
    else controller.perform('restart');
  }

  /** What most players want, and what waits behind More. */
  #menuItems(): [MenuItem[], MenuItem[]] {
    const { controller, hasKeys, page, words } = this.parts;
    const { atHome, isDailyOnly, offers, outlook, record } = this.#snapshot;
    const items = (...names: (Command & IconName)[]): MenuItem[] =>
      names.flatMap((picture) => this.offer(picture).map(([label, act]) => ({ label, picture, act })));
    const hasShare = outlook !== 'playing' || (page.choices().links && page.linkTo(this.#snapshot));
    const home: MenuItem = {
      label: 'backToMine',
      picture: 'undo',
      about: words.say('onLink'),
      act: controller.leaveLink,
    };
    // With no calendar, this is the way from an earlier day's deal to today's.
    const isTodayHidden = isDailyOnly && !offers.daily && record.day !== today();
    const daily: MenuItem[] = isTodayHidden
      ? [{ label: 'daily', picture: 'calendar', act: this.todaysDeal }]
      : [];
    const help: MenuItem = { label: 'help', picture: 'help', act: this.help };
    const keys: MenuItem = { label: 'keys', picture: 'keys', act: this.keys };
    return [
      [
        ...(atHome ? [home] : []),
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
