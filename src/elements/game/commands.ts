import type { Controller } from '../../controller/controller.js';
import type { Snapshot } from '../../controller/snapshot.js';
import { DEAL, type Move } from '../../engine/moves.js';
import type { MessageKey } from '../../messages/english.js';
import { type Backup } from '../../storage/backup.js';
import { NO_STATISTICS } from '../../storage/statistics.js';
import { backupDialog, restoreQuestion } from '../dialogs/backup.js';
import type { Dialogs } from '../dialogs/dialogs.js';
import { helpDialog, keysDialog } from '../dialogs/help.js';
import { menuDialog, type MenuItem } from '../dialogs/menu.js';
import { newGameDialog } from '../dialogs/new-game.js';
import { settingsDialog } from '../dialogs/settings.js';
import { shareDialog } from '../dialogs/share.js';
import { spreadDialog } from '../dialogs/spread.js';
import { statisticsDialog } from '../dialogs/statistics.js';
import { html } from '../dom.js';
import type { Voice } from '../panels/voice.js';
import type { Sentences } from '../sentences.js';
import type { Spot } from '../table/board.js';
import { canBeLinked, linkTo } from './address.js';
import type { PageChoices } from './attributes.js';

interface CommandParts {
  controller: Controller;
  dialogs: Dialogs;
  voice: Voice;
  words: Sentences;
  page: () => PageChoices;
  pickUp: (spot: Spot) => void;
}

/** Everything that a button or a key can ask for. Here each dialog is handed what it uses. */
export class Commands {
  constructor(private readonly parts: CommandParts) {}

  deal = (): boolean => this.parts.controller.play(DEAL);

  undo = (): void => {
    if (!this.parts.controller.undo()) this.#tell('nothingToUndo');
  };

  redo = (): void => {
    if (!this.parts.controller.redo()) this.#tell('nothingToRedo');
  };

  restart = (): void => {
    if (!this.parts.controller.goTo(0)) this.#tell('nothingToUndo');
  };

  hint = async (): Promise<Move | null> => {
    const hint = await this.parts.controller.hint();
    if (hint === 'none') this.#tell('noHint');
    return typeof hint === 'object' ? { ...hint.moves[0]! } : null;
  };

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
    const { sitting } = controller;
    const { game, won } = this.#snapshot.record;
    // A game that is still open is restarted, at no loss. A won one has had its result, so it is dealt anew.
    const playAgain = (): unknown => (won ? sitting.newGame(game) : controller.goTo(0));
    dialogs.open(() =>
      newGameDialog(words, {
        level: game.suits,
        isAtStake: sitting.isAtStake,
        statistics: sitting.statistics,
        start: (choice) => sitting.newGame(choice),
        playAgain: () => dialogs.closeThen(playAgain),
      }),
    );
  };

  statistics = (): void => {
    const { controller, dialogs, words } = this.parts;
    const { sitting } = controller;
    const reset = (): void =>
      dialogs.confirm(
        'reset',
        () => [html('p', {}, words.say('resetQuestion'))],
        () => sitting.replaceStatistics(NO_STATISTICS),
      );
    dialogs.open(() =>
      statisticsDialog(words, { statistics: sitting.statistics, suits: this.#snapshot.state.suits, reset }),
    );
  };

  settings = (): void => {
    const { controller, dialogs, page, words } = this.parts;
    dialogs.open(() =>
      settingsDialog(words, {
        settings: this.#snapshot.settings,
        isThemeFixed: !!page().theme,
        onChange: (changes) => controller.sitting.changeSettings(changes),
      }),
    );
  };

  backup = (): void => {
    const { controller, dialogs, words } = this.parts;
    const { sitting } = controller;
    const offerToRestore = (inFile: Backup): void =>
      dialogs.confirm(
        'openFile',
        () => restoreQuestion(words, { now: sitting.backup(), inFile }),
        () => {
          sitting.restore(inFile);
          this.#tell('restored');
        },
      );
    dialogs.open(() =>
      backupDialog(words, {
        game: this.#snapshot.record.game,
        isAtStake: sitting.isAtStake,
        backup: () => sitting.backup(),
        offerToRestore,
        importGame: (game) => sitting.importGame(game),
      }),
    );
  };

  share = (): void =>
    this.parts.dialogs.open(() => shareDialog(this.parts.words, linkTo(this.#snapshot.state)));
  help = (): void => this.parts.dialogs.open(() => helpDialog(this.parts.words));
  keys = (): void => this.parts.dialogs.open(() => keysDialog(this.parts.words));

  spread = (index: number): void => {
    const { dialogs, pickUp, words } = this.parts;
    dialogs.open(() =>
      spreadDialog(words, {
        column: this.#snapshot.step.table.columns[index]!,
        index,
        pickUp: (count) => dialogs.closeThen(() => pickUp({ column: index, count })),
      }),
    );
  };

  get #snapshot(): Snapshot {
    return this.parts.controller.snapshot!;
  }

  #menuItems(): MenuItem[] {
    const { controller, page, words } = this.parts;
    const { say } = words;
    const { sitting } = controller;
    const { isOnLink, outlook } = this.#snapshot;
    const { waiting } = sitting;
    const plain = (
      name: 'restart' | 'share' | 'statistics' | 'settings' | 'backup' | 'help' | 'keys',
    ): MenuItem => ({
      label: name,
      picture: name,
      act: this[name],
    });
    const items: (MenuItem | false)[] = [
      outlook !== 'won' && {
        label: 'canIWin',
        picture: 'canIWin',
        about: say('solverSees'),
        act: () => controller.ask(),
      },
      isOnLink && {
        label: 'backToMine',
        picture: 'undo',
        about: say('onLink'),
        act: () => sitting.leaveLink(),
      },
      !!waiting && {
        label: 'resume',
        picture: 'undo',
        about: say('waiting', { game: words.game(waiting.game) }),
        act: () => sitting.resumeWaiting(),
      },
      plain('restart'),
      page().links && canBeLinked() && plain('share'),
      ...(['statistics', 'settings', 'backup', 'help', 'keys'] as const).map(plain),
    ];
    return items.filter((item) => item !== false);
  }

  #tell(key: MessageKey): void {
    this.parts.voice.show(this.parts.words.say(key));
  }
}
