import { firstMoveOf } from '../../advice/hint-line.js';
import { liftableCount } from '../../advice/reach.js';
import type { Controller } from '../../controller/controller.js';
import { AIDS } from '../../controller/features.js';
import type { Snapshot } from '../../controller/snapshot.js';
import type { Game } from '../../engine/game.js';
import { DEAL, type Move } from '../../engine/moves.js';
import type { MessageKey } from '../../messages/english.js';
import type { Backup } from '../../storage/backup.js';
import { canStillCount, type GameRecord, isAtStake } from '../../storage/game-record.js';
import { backupDialog, restoreQuestion } from '../dialogs/backup.js';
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
import type { Voice } from '../panels/voice.js';
import { resultText } from '../words/result-words.js';
import type { Sentences } from '../words/sentences.js';
import type { Spot } from '../table/board.js';
import { linkTo } from '../game/address.js';
import type { PageChoices } from '../game/attributes.js';
import type { Theming } from '../colours/theming.js';
import type { NewGames } from './new-games.js';
import type { StartHold } from './start-hold.js';

/** Restart asks first once this many moves stand. */
const MOVES_WORTH_ASKING = 10;

interface CommandParts {
  controller: Controller;
  dialogs: Dialogs;
  newGames: Pick<NewGames, 'byNumber' | 'calendar'>;
  startHold: Pick<StartHold, 'start'>;
  theming: Pick<Theming, 'hasOwnBack'>;
  voice: Voice;
  words: Sentences;
  page: () => PageChoices;
  play: (move: Move) => boolean;
  pickUp: (spot: Spot) => void;
}

/** Everything that a button or a key can ask for. Here each dialog is handed what it uses. */
export class Commands {
  constructor(private readonly parts: CommandParts) {}

  deal = (): boolean => this.parts.play(DEAL);

  /** Straight after New, there is the game that it replaced to take back. */
  undo = (): void => {
    const { controller } = this.parts;
    const { replaced, review } = this.#snapshot;
    if (review) return controller.reviewer.stepBack();
    if (controller.undo()) return;
    if (replaced) void controller.currentGame.reopen(replaced);
    else this.#tell('nothingToUndo');
  };

  redo = (): void => {
    const { controller } = this.parts;
    const { review } = this.#snapshot;
    if (review) controller.reviewer.look(review.at + 1);
    else if (!controller.redo()) this.#tell('nothingToRedo');
  };

  restart = (): void => {
    const { controller, dialogs, words } = this.parts;
    const count = this.#snapshot.state.moveCount;
    const question = (): HTMLElement[] => [html('p', {}, words.say('restartQuestion', { count }))];
    if (count >= MOVES_WORTH_ASKING) dialogs.confirm('restart', question, () => controller.goTo(0));
    else if (!controller.goTo(0)) this.#tell('nothingToUndo');
  };

  hint = async (): Promise<Move | null> => {
    const hint = await this.parts.controller.hint();
    if (hint === 'none') this.#tell('noHint');
    return typeof hint === 'object' ? { ...firstMoveOf(hint) } : null;
  };

  /** "Show me": previews the lit line, or else the hint. Asked again, it stops. */
  preview = async (): Promise<void> => {
    const { controller } = this.parts;
    const { advice, previewed } = this.#snapshot;
    if (previewed) controller.endPreview();
    else if (advice ?? (await this.hint())) controller.preview();
  };

  review = (): void => this.#review(this.#snapshot.record);

  goBack = async (): Promise<void> => {
    if ((await this.parts.controller.goBackToWinnable()) === 0) this.#tell('noWinnable');
  };

  menu = (): void => {
    const { dialogs, words } = this.parts;
    const closing = (item: MenuItem): MenuItem => ({ ...item, act: () => dialogs.closeThen(item.act) });
    dialogs.open(() => menuDialog(words, this.#menuItems().map(closing)));
  };

  statistics = (): void => {
    const { controller, dialogs, words } = this.parts;
    const { profile } = controller;
    const reset = (): void =>
      dialogs.confirm(
        'reset',
        () => [html('p', {}, words.say('resetQuestion'), ' ', words.say('dailiesStay'))],
        () => profile.resetStatistics(),
      );
    dialogs.open(() => {
      const { game, offers, statistics } = this.#snapshot;
      const dailies = offers.daily ? profile.dailies : undefined;
      return statisticsDialog(words, { statistics, dailies, suits: game.suits, reset });
    });
    dialogs.redrawAfter(profile.readDailies());
  };

  yourGames = (): void => {
    const { controller, dialogs, words } = this.parts;
    const { offers, record, settings } = this.#snapshot;
    const { id, storageKey } = record;
    const review = offers.review ? (game: GameRecord) => this.#review(game) : undefined;
    const open = (game: GameRecord): void =>
      dialogs.closeThen(() => game.id === id || controller.currentGame.reopen(game));
    let games: GameRecord[] | 'reading' = 'reading';
    dialogs.open(() =>
      yourGamesDialog(words, { games, onTable: id, showsScore: settings.score, open, review }),
    );
    dialogs.redrawAfter(
      controller.profile.games(storageKey).then((found) => {
        games = found;
      }),
    );
  };

  settings = (): void => {
    const { controller, dialogs, theming, page, words } = this.parts;
    dialogs.open(() =>
      settingsDialog(words, {
        settings: this.#snapshot.settings,
        fixed: {
          theme: !!page().theme,
          back: theming.hasOwnBack,
          liveVerdict: page().without.includes('solver'),
          unaided: AIDS.every((aid) => page().without.includes(aid)),
        },
        onChange: (changes) => controller.profile.changeSettings(changes),
      }),
    );
  };

  backup = (): void => {
    const { controller, dialogs, startHold, words } = this.parts;
    const importGame = (game: Game): void =>
      dialogs.closeThen(() => startHold.start(() => controller.currentGame.importGame(game)));
    const backup = (): Promise<Backup> => controller.profile.backup(this.#snapshot.record);
    const offerToRestore = async (inFile: Backup): Promise<void> => {
      const now = await backup();
      if (!dialogs.isOpen) return;
      dialogs.confirm(
        'openFile',
        () => restoreQuestion(words, { now, inFile }),
        () => controller.currentGame.restore(inFile).then(() => this.#tell('restored')),
      );
    };
    dialogs.open(() =>
      backupDialog(words, {
        game: this.#snapshot.game,
        isAtStake: isAtStake(this.#snapshot.record),
        backup,
        offerToRestore,
        importGame: this.#snapshot.offers.new ? importGame : undefined,
      }),
    );
  };

  /** The result of a game that has ended, or else a link to its cards. */
  share = async (): Promise<void> => {
    const { dialogs, page, words } = this.parts;
    const snapshot = this.#snapshot;
    const link = linkTo(snapshot, page());
    if (snapshot.outlook === 'playing') return dialogs.open(() => linkDialog(words, link!));
    const text = resultText(words, snapshot, link);
    if (await offerShareSheet(text)) return;
    const isCopied = await copyText(text);
    dialogs.open(() => resultDialog(words, { text, isCopied }));
  };

  help = (): void => this.parts.dialogs.open(() => helpDialog(this.parts.words, this.#snapshot.offers));
  keys = (): void => this.parts.dialogs.open(() => keysDialog(this.parts.words, this.#snapshot.offers));

  spread = (index: number): void => {
    const { dialogs, pickUp, words } = this.parts;
    const { settings, step } = this.#snapshot;
    const column = step.table.columns[index]!;
    dialogs.open(() =>
      spreadDialog(words, {
        column,
        movable: liftableCount(column, settings),
        index,
        pickUp: (count) => dialogs.closeThen(() => pickUp({ column: index, count })),
      }),
    );
  };

  get #snapshot(): Snapshot {
    return this.parts.controller.snapshot!;
  }

  #review(record: GameRecord): void {
    const { controller, dialogs, words } = this.parts;
    const open = (): Promise<void> => controller.review(record);
    if (!record.moveCount) this.#tell('nothingToReview');
    else if (!canStillCount(record) || record.assisted) dialogs.closeThen(open);
    else dialogs.confirm('review', () => [html('p', {}, words.say('reviewPeeks'))], open);
  }

  #menuItems(): MenuItem[] {
    const { controller, newGames, page, words } = this.parts;
    const { say } = words;
    const { atHome, game, offers, outlook } = this.#snapshot;
    const item = (name: IconName & MessageKey, act: () => unknown): MenuItem => ({
      label: name,
      picture: name,
      act,
    });
    const items: (MenuItem | false)[] = [
      offers.solver &&
        outlook !== 'won' && { ...item('canIWin', () => controller.ask()), about: say('peeks') },
      !!atHome && {
        label: 'backToMine',
        picture: 'undo',
        about: say('onLink'),
        act: () => controller.currentGame.leaveLink(),
      },
      offers.daily && item('calendar', newGames.calendar),
      item('yourGames', this.yourGames),
      offers.review && game.now.moveCount > 0 && item('review', this.review),
      item('restart', this.restart),
      offers.new && item('byNumber', newGames.byNumber),
      offers.share &&
        (outlook !== 'playing' || (page().links && !!linkTo(this.#snapshot, page()))) &&
        item('share', this.share),
      ...(['statistics', 'settings', 'backup'] as const).map(
        (name) => offers[name] && item(name, this[name]),
      ),
      item('help', this.help),
      item('keys', this.keys),
    ];
    return items.filter((item) => item !== false);
  }

  #tell(key: MessageKey): void {
    this.parts.voice.show(this.parts.words.say(key));
  }
}
