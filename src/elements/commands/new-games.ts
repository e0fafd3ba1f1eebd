import type { Commands } from '../../controller/commands.js';
import type { Controller } from '../../controller/controller.js';
import { waitingDaily } from '../words/waiting-daily.js';
import { today } from '../../controller/dealing.js';
import type { Snapshot } from '../../controller/snapshot.js';
import { formatDate } from '../../engine/dates.js';
import type { Game } from '../../engine/game.js';
import { gradeOf } from '../../storage/play.js';
import { dayOfDeal } from '../../storage/open-game.js';
import type { DealChoice } from '../../storage/places.js';
import type { Dialogs } from '../dialogs/dialogs.js';
import type { Page } from '../page.js';
import type { StartHold } from './start-hold.js';

interface NewGamesParts {
  controller: Controller;
  dialogs: Dialogs;
  startHold: Pick<StartHold, 'start'>;
  page: Page;
}

declare module '../../controller/commands.js' {
  interface CommandArguments {
    startGame: [choice: DealChoice];
    startDaily: [choice: DealChoice];
    importGame: [game: Game];
  }
}

/** The ways in which a player asks for another game. */
export class NewGames {
  constructor(private readonly parts: NewGamesParts) {}

  /** What a dialog's choice comes to. It is checked when it runs, which may be after the page has changed its mind. */
  get commands(): Commands {
    const { game, profile } = this.parts.controller;
    const hasDailies = profile.offers.daily || [game.home, game.place].some(({ deal }) => deal === 'daily');
    return {
      startGame: (choice) => game.newGame(choice),
      // Going to a daily gives nothing up: the game on the table waits in the player's list.
      startDaily: hasDailies && ((choice) => game.newGame(choice, { isGivingUp: false })),
      importGame: (imported) => game.importGame(imported),
      backToMine: game.homeGame && (() => game.leaveLink()),
    };
  }

  import(game: Game): void {
    const { controller, dialogs, startHold } = this.parts;
    dialogs.closeThen(() =>
      startHold.start({ suits: game.suits, date: null }, () => controller.run('importGame', game)),
    );
  }

  /** Other cards of the same level and grade. A player who asks for any cards goes on getting any. */
  playAgain(): void {
    const { game, play, settings } = this.#snapshot;
    const same = settings.grade === 'any' ? undefined : gradeOf(play);
    this.start({ suits: game.suits, grade: this.parts.page.choices().grade ?? same });
  }

  todaysDeal(): void {
    this.start({ suits: (waitingDaily(this.#snapshot) ?? this.#snapshot.play).suits, deal: 'daily' });
  }

  get #snapshot(): Snapshot {
    return this.parts.controller.snapshot!;
  }

  start(choice: DealChoice): void {
    const { controller, dialogs, startHold } = this.parts;
    const day = dayOfDeal(choice, today());
    startHold.start({ suits: choice.suits, date: day ? formatDate(day) : null }, () =>
      controller.run(typeof choice.deal === 'string' ? 'startDaily' : 'startGame', choice),
    );
    dialogs.close();
  }
}
