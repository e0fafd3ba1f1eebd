import type { Controller } from '../../controller/controller.js';
import { waitingDaily } from '../../controller/daily.js';
import { today } from '../../controller/dealing.js';
import type { Snapshot } from '../../controller/snapshot.js';
import { formatDate } from '../../engine/dates.js';
import { type GameRecord, isAtStake, isUnderWay } from '../../storage/game-record.js';
import type { DealChoice } from '../../storage/places.js';
import { byNumberDialog } from '../dialogs/by-number.js';
import { calendarDialog } from '../dialogs/calendar.js';
import type { Dialogs } from '../dialogs/dialogs.js';
import { newGameDialog } from '../dialogs/new-game.js';
import type { Sentences } from '../words/sentences.js';
import type { PageChoices } from '../game/attributes.js';
import type { StartHold } from './start-hold.js';

interface NewGamesParts {
  controller: Controller;
  dialogs: Dialogs;
  startHold: Pick<StartHold, 'start'>;
  words: Sentences;
  page: () => PageChoices;
  restart: () => void;
}

/** The ways in which a player asks for another game. */
export class NewGames {
  constructor(private readonly parts: NewGamesParts) {}

  new = (): void => {
    const { controller, dialogs, page, words } = this.parts;
    const { profile } = controller;
    dialogs.open(() => {
      const { game, offers, record } = this.#snapshot;
      return newGameDialog(words, {
        level: game.suits,
        grade: page().grade ?? profile.grade,
        isGradeFixed: !!page().grade,
        isAtStake: isAtStake(record),
        offers,
        dailies: profile.dailies[game.suits],
        onGrade: (grade) => profile.changeSettings({ grade }),
        start: (suits) => {
          // A newcomer who has seen Gentle and left it has chosen it, and keeps it after their first win.
          if (!page().grade) profile.changeSettings({ grade: profile.grade });
          this.#start({ suits, grade: page().grade });
        },
        calendar: this.calendar,
      });
    });
    dialogs.redrawAfter(profile.readDailies());
  };

  byNumber = (): void => {
    const { dialogs, words } = this.parts;
    dialogs.open(() =>
      byNumberDialog(words, {
        level: this.#snapshot.game.suits,
        isAtStake: isAtStake(this.#snapshot.record),
        takesDates: this.#snapshot.offers.daily,
        start: (choice) => this.#start(choice),
        playAgain: () => dialogs.closeThen(() => this.#playAgain()),
      }),
    );
  };

  calendar = (): void => {
    const { controller, dialogs, words } = this.parts;
    const { profile } = controller;
    const { record } = this.#snapshot;
    const view = { suits: record.suits, day: Math.min(record.day || today(), today()) };
    let underWay: GameRecord[] = [];
    dialogs.open(() =>
      calendarDialog(words, {
        view,
        dailies: profile.dailies,
        underWay,
        open: (suits, day) => this.#start({ suits, deal: formatDate(day) }),
      }),
    );
    dialogs.redrawAfter(
      Promise.all([profile.games(record.storageKey), profile.readDailies()]).then(([games]) => {
        underWay = games.filter(isUnderWay);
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
    dialogs.close();
    startHold.start(() =>
      controller.currentGame.newGame(choice, { isGivingUp: typeof choice.deal !== 'string' }),
    );
  }

  /** A game that can still count is restarted, at no loss, and so is a daily. Any other is dealt anew. */
  #playAgain(): void {
    const { day, deal, lost, suits, win } = this.#snapshot.record;
    if (day || !deal || !(win ?? lost)) this.parts.restart();
    else this.#start({ suits, deal });
  }
}
