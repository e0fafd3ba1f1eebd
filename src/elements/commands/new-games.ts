import type { Commands } from '../../controller/commands.js';
import type { Controller } from '../../controller/controller.js';
import { waitingDaily } from '../words/waiting-daily.js';
import { today } from '../../controller/dealing.js';
import type { Snapshot } from '../../controller/snapshot.js';
import { formatDate } from '../../engine/dates.js';
import type { Game } from '../../engine/game.js';
import { gradeOf, type Play, isAtStake, isUnderWay } from '../../storage/play.js';
import { dayOfDeal } from '../../storage/open-game.js';
import type { DealChoice } from '../../storage/places.js';
import { byNumberDialog } from '../dialogs/by-number.js';
import { calendarDialog } from '../dialogs/calendar.js';
import type { Dialogs } from '../dialogs/dialogs.js';
import { newGameDialog } from '../dialogs/new-game.js';
import type { Sentences } from '../words/sentences.js';
import type { Page } from './page.js';
import type { StartHold } from './start-hold.js';

interface NewGamesParts {
  controller: Controller;
  dialogs: Dialogs;
  startHold: Pick<StartHold, 'start'>;
  words: Sentences;
  page: Page;
  restart: () => void;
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
    };
  }

  import(game: Game): void {
    const { controller, dialogs, startHold } = this.parts;
    dialogs.closeThen(() =>
      startHold.start({ suits: game.suits, date: null }, () => controller.run('importGame', game)),
    );
  }

  new = (): void => {
    const { controller, dialogs, page, words } = this.parts;
    dialogs.open(() => {
      const { game, offers, past, play, settings } = this.#snapshot;
      return newGameDialog(words, {
        level: game.suits,
        grade: page.choices().grade ?? settings.grade,
        isGradeFixed: !!page.choices().grade,
        isAtStake: isAtStake(play),
        streak: offers.statistics ? (past?.history.totals(game.suits).streak ?? 0) : 0,
        offers,
        dailies: past?.history.dailies[game.suits] ?? new Set(),
        onGrade: (grade) => controller.profile.changeSettings({ grade }),
        start: (suits) => this.#start({ suits, grade: page.choices().grade }),
        startDaily: () => this.#start({ suits: game.suits, deal: 'daily' }),
      });
    });
    dialogs.redrawAfter(controller.profile.refresh());
  };

  /** Other cards of the same level and grade. A player who asks for any cards goes on getting any. */
  playAgain(): void {
    const { game, play, settings } = this.#snapshot;
    const same = settings.grade === 'any' ? undefined : gradeOf(play);
    this.#start({ suits: game.suits, grade: this.parts.page.choices().grade ?? same });
  }

  byNumber = (): void => {
    const { dialogs, words } = this.parts;
    dialogs.open(() =>
      byNumberDialog(words, {
        level: this.#snapshot.game.suits,
        isAtStake: isAtStake(this.#snapshot.play),
        takesDates: this.#snapshot.offers.daily,
        start: (choice) => this.#start(choice),
        playAgain: !this.#snapshot.hidesGame ? () => dialogs.closeThen(() => this.#sameCards()) : undefined,
      }),
    );
  };

  calendar = (): void => {
    const { controller, dialogs, words } = this.parts;
    const { play } = this.#snapshot;
    const view = { suits: play.suits, day: Math.min(play.day || today(), today()) };
    let underWay: Play[] = [];
    dialogs.open(() =>
      calendarDialog(words, {
        view,
        dailies: this.#snapshot.past?.history.dailies,
        underWay,
        open: (suits, day) => this.#start({ suits, deal: formatDate(day) }),
      }),
    );
    dialogs.redrawAfter(
      Promise.all([controller.profile.games(), controller.profile.refresh()]).then(([games]) => {
        underWay = games.map(({ main }) => main).filter(isUnderWay);
      }),
    );
  };

  todaysDeal = (): void =>
    this.#start({ suits: (waitingDaily(this.#snapshot) ?? this.#snapshot.play).suits, deal: 'daily' });

  get #snapshot(): Snapshot {
    return this.parts.controller.snapshot!;
  }

  #start(choice: DealChoice): void {
    const { controller, dialogs, startHold } = this.parts;
    const day = dayOfDeal(choice, today());
    startHold.start({ suits: choice.suits, date: day ? formatDate(day) : null }, () =>
      controller.run(typeof choice.deal === 'string' ? 'startDaily' : 'startGame', choice),
    );
    dialogs.close();
  }

  /** A game that can still count is restarted, at no loss, and so is a daily. Any other is dealt anew. */
  #sameCards(): void {
    const { day, deal, loss, suits, win } = this.#snapshot.play;
    if (day || !deal || !(win ?? loss)) this.parts.restart();
    else this.#start({ suits, deal });
  }
}
