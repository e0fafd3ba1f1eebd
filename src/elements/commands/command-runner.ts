import type { ArgumentsOf, Command, Commands } from '../../controller/commands.js';
import type { MessageKey } from '../../messages/english.js';
import { openBackup } from '../dialogs/backup.js';
import { openByNumber } from '../dialogs/by-number.js';
import { openCalendar } from '../dialogs/calendar.js';
import type { DialogContext } from '../dialogs/context.js';
import { openHelp, openKeys } from '../dialogs/help.js';
import { openMenu } from '../dialogs/menu.js';
import { openNewGame } from '../dialogs/new-game.js';
import { openSettings } from '../dialogs/settings.js';
import { openShare } from '../dialogs/share.js';
import { openSpread } from '../dialogs/spread.js';
import { openStatistics } from '../dialogs/statistics.js';
import { openYourGames } from '../dialogs/your-games.js';
import { html } from '../dom.js';
import type { Action, Runner } from '../panels/button-row.js';
import type { NewGames } from './new-games.js';

/** Runs whatever a button or a key asks for. */
export class CommandRunner implements Runner {
  #context: DialogContext;
  /** The command that opened the dialog, which closes if the page takes that away. */
  #opener: Command | undefined;

  constructor(private readonly parts: Omit<DialogContext, 'run'> & { newGames: NewGames }) {
    const { controller, dialogs, newGames } = parts;
    this.#context = {
      ...parts,
      run: (command, ...parts) => dialogs.closeThen(() => this.run(command, ...parts)),
    };
    controller.extend({ commands: () => ({ ...this.#outsideActions, ...newGames.commands }) });
    controller.subscribe((_, snapshot) => {
      if (!dialogs.isOpen) this.#opener = undefined;
      else if (this.#opener && !snapshot?.commands.has(this.#opener)) dialogs.close();
    });
  }

  /** Asks first where the activity on the table has a warning. */
  run = <Name extends Command>(command: Name, ...parts: ArgumentsOf<Name>): void => {
    const { controller, dialogs, snapshot, words } = this.parts;
    const [message, count = 0] = snapshot().warnings[command] || [];
    const open = this.#outsideActions[command] as ((...parts: unknown[]) => unknown) | undefined;
    const run = (): unknown => controller.run(command, ...parts);
    if (!open && !message) return void run();
    if (!controller.checkCommand(command)) return;
    if (open) open(...parts);
    else
      dialogs.confirm(
        command === 'preview' ? 'showMe' : (command as MessageKey),
        () => [html('p', {}, words.say(message!, { count }))],
        run,
      );
    this.#opener = command;
  };

  offer = (command: Command, label = command as MessageKey): Action[] =>
    this.parts.snapshot().commands.get(command) ? [[label, () => this.run(command as 'undo')]] : [];

  /** The page may hear of a dialog or of a request for a game, and act on the game. So these run outside any action. */
  get #outsideActions(): Commands {
    const { controller, newGames } = this.parts;
    const context = this.#context;
    return {
      menu: () => openMenu(context),
      help: () => openHelp(context),
      keys: () => openKeys(context),
      spread: (column) => openSpread(context, column),
      new: () => openNewGame(context),
      byNumber: () => openByNumber(context),
      calendar: () => openCalendar(context),
      share: !controller.activities.hidesGame && (() => openShare(context)),
      yourGames: () => openYourGames(context),
      statistics: () => openStatistics(context),
      settings: () => openSettings(context),
      backup: () => openBackup(context),
      playAgain: () => newGames.playAgain(),
      daily: () => newGames.todaysDeal(),
    };
  }
}
