import { firstMoveOf } from '../../advice/lesson.js';
import { liftableCount } from '../../advice/reach.js';
import type { Controller } from '../../controller/controller.js';
import type { Snapshot } from '../../controller/snapshot.js';
import { DEAL, type Move } from '../../engine/moves.js';
import type { MessageKey } from '../../messages/english.js';
import type { Backup } from '../../storage/backup.js';
import { canStillCount, type GameRecord, isAtStake } from '../../storage/game-record.js';
import { backupDialog, restoreQuestion } from '../dialogs/backup.js';
import type { Dialogs } from '../dialogs/dialogs.js';
import { helpDialog, keysDialog } from '../dialogs/help.js';
import { menuDialog, type MenuItem } from '../dialogs/menu.js';
import { newGameDialog } from '../dialogs/new-game.js';
import { settingsDialog } from '../dialogs/settings.js';
import { shareDialog } from '../dialogs/share.js';
import { spreadDialog } from '../dialogs/spread.js';
import { statisticsDialog } from '../dialogs/statistics.js';
import { yourGamesDialog } from '../dialogs/your-games.js';
import { html } from '../dom.js';
import type { IconName } from '../icons.js';
import type { Voice } from '../panels/voice.js';
import type { Sentences } from '../sentences.js';
import type { Spot } from '../table/board.js';
import { canBeLinked, linkTo } from './address.js';
import type { PageChoices } from './attributes.js';

/** Restart asks first once this many moves stand. */
const MOVES_WORTH_ASKING = 10;

interface CommandParts {
  controller: Controller;
  dialogs: Dialogs;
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
    if (replaced) void controller.sitting.reopen(replaced);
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

  new = (): void => {
    const { controller, dialogs, words } = this.parts;
    dialogs.open(() =>
      newGameDialog(words, {
        level: this.#snapshot.game.suits,
        isAtStake: isAtStake(this.#snapshot.record),
        dailies: controller.profile.dailies,
        start: (choice) => dialogs.closeThen(() => controller.sitting.newGame(choice)),
        playAgain: () => dialogs.closeThen(() => this.#playAgain()),
      }),
    );
    dialogs.redrawAfter(controller.profile.readDailies());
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
      const { game, statistics } = this.#snapshot;
      return statisticsDialog(words, { statistics, dailies: profile.dailies, suits: game.suits, reset });
    });
    dialogs.redrawAfter(profile.readDailies());
  };

  yourGames = (): void => {
    const { controller, dialogs, words } = this.parts;
    const { id, storageKey } = this.#snapshot.record;
    const open = (game: GameRecord): void =>
      dialogs.closeThen(() => game.id === id || controller.sitting.reopen(game));
    let games: GameRecord[] | 'reading' = 'reading';
    dialogs.open(() =>
      yourGamesDialog(words, { games, onTable: id, open, review: (game) => this.#review(game) }),
    );
    dialogs.redrawAfter(
      controller.profile.games(storageKey).then((found) => {
        games = found;
      }),
    );
  };

  settings = (): void => {
    const { controller, dialogs, page, words } = this.parts;
    dialogs.open(() =>
      settingsDialog(words, {
        settings: this.#snapshot.settings,
        isThemeFixed: !!page().theme,
        onChange: (changes) => controller.profile.changeSettings(changes),
      }),
    );
  };

  backup = (): void => {
    const { controller, dialogs, words } = this.parts;
    const backup = (): Promise<Backup> => controller.profile.backup(this.#snapshot.record);
    const offerToRestore = async (inFile: Backup): Promise<void> => {
      const now = await backup();
      if (!dialogs.isOpen) return;
      dialogs.confirm(
        'openFile',
        () => restoreQuestion(words, { now, inFile }),
        () => controller.sitting.restore(inFile).then(() => this.#tell('restored')),
      );
    };
    dialogs.open(() =>
      backupDialog(words, {
        game: this.#snapshot.game,
        isAtStake: isAtStake(this.#snapshot.record),
        backup,
        offerToRestore,
        importGame: (game) => controller.sitting.importGame(game),
      }),
    );
  };

  share = (): void =>
    this.parts.dialogs.open(() => shareDialog(this.parts.words, linkTo(this.#snapshot.state)));
  help = (): void => this.parts.dialogs.open(() => helpDialog(this.parts.words));
  keys = (): void => this.parts.dialogs.open(() => keysDialog(this.parts.words));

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

  /** A game that can still count is restarted, at no loss, and so is a daily. Any other is dealt anew. */
  #playAgain(): void {
    const { sitting } = this.parts.controller;
    const { game, record } = this.#snapshot;
    if (record.day || !game.deal || !(record.win ?? record.lost)) this.restart();
    else void sitting.newGame(game);
  }

  #menuItems(): MenuItem[] {
    const { controller, page, words } = this.parts;
    const { say } = words;
    const { atHome, game, outlook } = this.#snapshot;
    const plain = (name: IconName & MessageKey & keyof Commands): MenuItem => ({
      label: name,
      picture: name,
      act: this[name] as () => void,
    });
    const items: (MenuItem | false)[] = [
      outlook !== 'won' && {
        label: 'canIWin',
        picture: 'canIWin',
        about: say('peeks'),
        act: () => controller.ask(),
      },
      !!atHome && {
        label: 'backToMine',
        picture: 'undo',
        about: say('onLink'),
        act: () => controller.sitting.leaveLink(),
      },
      game.now.moveCount > 0 && plain('review'),
      plain('restart'),
      plain('yourGames'),
      page().links && game.deal > 0 && canBeLinked() && plain('share'),
      ...(['statistics', 'settings', 'backup', 'help', 'keys'] as const).map(plain),
    ];
    return items.filter((item) => item !== false);
  }

  #tell(key: MessageKey): void {
    this.parts.voice.show(this.parts.words.say(key));
  }
}
