import type { Controller } from '../../controller/controller.js';
import { waitingDaily } from '../../controller/daily.js';
import { today } from '../../controller/dealing.js';
import { asideOf } from '../../controller/mode.js';
import type { Snapshot } from '../../controller/snapshot.js';
import { formatDate } from '../../engine/dates.js';
import { type Play, isAtStake, isUnderWay } from '../../storage/play.js';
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

/** The ways in which a player asks for another game. */
export class NewGames {
  constructor(private readonly parts: NewGamesParts) {}

  new = (): void => {
    const { controller, dialogs, page, words } = this.parts;
    dialogs.open(() => {
      const { game, offers, past, record, settings } = this.#snapshot;
      return newGameDialog(words, {
        level: game.suits,
        grade: page.choices().grade ?? settings.grade,
        isGradeFixed: !!page.choices().grade,
        isAtStake: isAtStake(record),
        streak: offers.statistics ? (past?.history.totals(game.suits).streak ?? 0) : 0,
        offers,
        dailies: past?.history.dailies[game.suits] ?? new Set(),
        onGrade: (grade) => controller.changeSettings({ grade }),
        start: (suits) => this.#start({ suits, grade: page.choices().grade }),
        startDaily: () => this.#start({ suits: game.suits, deal: 'daily' }),
      });
    });
    dialogs.redrawAfter(controller.refresh());
  };

  /** Other cards of the same level and grade. A player who asks for any cards goes on getting any. */
  playAgain(): void {
    const { game, rating, settings } = this.#snapshot;
    const same = settings.grade === 'any' ? undefined : rating.grade;
    this.#start({ suits: game.suits, grade: this.parts.page.choices().grade ?? same });
  }

  byNumber = (): void => {
    const { dialogs, words } = this.parts;
    dialogs.open(() =>
      byNumberDialog(words, {
        level: this.#snapshot.game.suits,
        isAtStake: isAtStake(this.#snapshot.record),
        takesDates: this.#snapshot.offers.daily,
        start: (choice) => this.#start(choice),
        playAgain: !asideOf(this.#snapshot.mode)
          ? () => dialogs.closeThen(() => this.#sameCards())
          : undefined,
      }),
    );
  };

  calendar = (): void => {
    const { controller, dialogs, words } = this.parts;
    const { record } = this.#snapshot;
    const view = { suits: record.suits, day: Math.min(record.day || today(), today()) };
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
      Promise.all([controller.games(), controller.refresh()]).then(([games]) => {
        underWay = games.map(({ main }) => main).filter(isUnderWay);
      }),
    );
  };

  todaysDeal = (): void =>
    this.#start({ suits: (waitingDaily(this.#snapshot) ?? this.#snapshot.record).suits, deal: 'daily' });

  get #snapshot(): Snapshot {
    return this.parts.controller.snapshot!;
  }

  /** Going to a daily gives nothing up: the game on the table waits in the player's list. */
  #start(choice: DealChoice): void {
    const { controller, dialogs, startHold } = this.parts;
    const day = dayOfDeal(choice, today());
    startHold.start({ suits: choice.suits, date: day ? formatDate(day) : null }, () =>
      controller.newGame(choice, { isGivingUp: typeof choice.deal !== 'string' }),
    );
    dialogs.close();
  }

  /** A game that can still count is restarted, at no loss, and so is a daily. Any other is dealt anew. */
  #sameCards(): void {
    const { day, deal, loss, suits, win } = this.#snapshot.record;
    if (day || !deal || !(win ?? loss)) this.parts.restart();
    else this.#start({ suits, deal });
  }
}
