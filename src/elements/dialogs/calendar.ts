import { today } from '../../controller/dealing.js';
import type { Level } from '../../engine/cards.js';
import { dayOn, formatDate, partsOf } from '../../engine/dates.js';
import { type Dailies, streakOn } from '../../storage/dailies.js';
import { isUnderWay, type Play } from '../../storage/play.js';
import { button, type Child, html, setAttributes, setChildren, setText } from '../dom.js';
import { icon } from '../icons.js';
import { levelTabs } from './controls.js';
import type { DialogContext } from './context.js';

const WEEK = 7;
/** The first daily is that of 1970-01-02, and 1970-01-04 was a Sunday. */
const FIRST_DAY = 1;
const A_SUNDAY = 3;
/** Firefox cannot say on which day a locale's week starts. Elsewhere it is taken to be Monday. */
const SUNDAY_REGIONS = 'BR CA CO HK ID IL IN JP KR MX PE PH PT SG TH TW US VE ZA'.split(' ');
const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -WEEK, ArrowDown: WEEK };

/** It outlasts a redrawing of the dialog. `day` has the cursor. */
interface CalendarView {
  suits: Level;
  day: number;
  underWay: Play[];
}

function daysOfMonth(day: number): number[] {
  const [year, month] = partsOf(day);
  const first = dayOn(year, month, 1);
  return Array.from({ length: dayOn(year, month + 1, 1) - first }, (_, index) => first + index);
}

const canBePlayed = (day: number): boolean => day >= FIRST_DAY && day <= today();

/** A month of one level's dailies. It is one tab stop, and the arrow keys go from day to day. */
class Calendar {
  #month = html('h3', { 'aria-live': 'polite' });
  #days = html('div', { class: 'days', role: 'grid', dir: 'ltr' });
  #tally = html('div', { class: 'honours' });
  #earlier = this.#monthButton('earlier');
  #later = this.#monthButton('later');
  readonly elements: HTMLElement[];

  constructor(
    private readonly context: DialogContext,
    private readonly view: CalendarView,
  ) {
    const { words } = context;
    this.elements = [
      levelTabs(words, view.suits, (suits) => this.#show({ suits })),
      html('div', { class: 'month', dir: 'ltr' }, this.#earlier, this.#month, this.#later),
      this.#days,
      this.#tally,
      button({ class: 'primary', 'data-first': true }, () => this.#open(today()), words.say('daily')),
    ];
    this.#days.addEventListener('keydown', (event) => {
      const step = KEY_STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      if (canBePlayed(view.day + step)) this.#show({ day: view.day + step });
      this.#days.querySelector<HTMLElement>('[tabindex="0"]')!.focus();
    });
    this.#show({});
  }

  #monthButton(way: 'earlier' | 'later'): HTMLElement {
    const turn = (): void => {
      const days = daysOfMonth(this.view.day);
      const day = way === 'earlier' ? days[0]! - 1 : days.at(-1)! + 1;
      if (canBePlayed(day)) this.#show({ day });
    };
    return button({ class: 'close', 'data-repeats': true }, turn, icon(way));
  }

  #open(day: number): void {
    this.context.newGames.start({ suits: this.view.suits, deal: formatDate(day) });
  }

  get #dailies(): Dailies {
    return this.context.snapshot().past?.history.dailies[this.view.suits] ?? new Set();
  }

  #show(changes: Partial<CalendarView>): void {
    const { words } = this.context;
    const { day } = Object.assign(this.view, changes);
    const days = daysOfMonth(day);
    // The week is the player's own, whatever language the page is in. `navigator.language` may be no valid tag.
    const { region } = new Intl.Locale(new Intl.DateTimeFormat().resolvedOptions().locale).maximize();
    const weekStart = A_SUNDAY + Number(!SUNDAY_REGIONS.includes(region!));
    const weekdays = Array.from({ length: WEEK }, (_, index) =>
      html('small', {}, words.date(weekStart + index, 'weekday')),
    );
    const cells = days.map((day, index) => this.#cell(day, words.say('number', { count: index + 1 })));
    const places: Child[] = [...Array<Child>((days[0]! - weekStart + WEEK) % WEEK), ...cells];
    const weeks = Array.from({ length: Math.ceil(places.length / WEEK) }, () =>
      html(
        'div',
        { role: 'row' },
        ...places.splice(0, WEEK).map((day) => html('div', { role: 'gridcell' }, day)),
      ),
    );
    setChildren(this.#days, html('div', { 'aria-hidden': 'true' }, ...weekdays), ...weeks);
    setText(this.#month, words.date(day, 'month'));
    setAttributes(this.#days, { 'aria-label': words.date(day, 'month') });
    setAttributes(this.#earlier, {
      'aria-label': words.say('earlier'),
      'aria-disabled': !canBePlayed(days[0]! - 1) && 'true',
    });
    setAttributes(this.#later, {
      'aria-label': words.say('later'),
      'aria-disabled': !canBePlayed(days.at(-1)! + 1) && 'true',
    });
    this.#drawTally(days);
  }

  #cell(day: number, numeral: string): HTMLElement {
    const { words } = this.context;
    const { view } = this;
    if (!canBePlayed(day)) return html('span', { 'aria-hidden': 'true' }, numeral);
    const isBegun = view.underWay.some((game) => game.day === day && game.suits === view.suits);
    const status = this.#dailies.has(day) ? 'resultWon' : isBegun && 'underWay';
    return button(
      {
        tabindex: day === view.day ? 0 : -1,
        'data-day': status,
        'aria-current': day === today() && 'date',
      },
      () => this.#open(day),
      html('b', { 'aria-hidden': 'true' }, numeral),
      html('span', { class: 'unseen' }, words.date(day, 'full'), status && `: ${words.say(status)}`),
    );
  }

  #drawTally(days: number[]): void {
    const { say } = this.context.words;
    const dailies = this.#dailies;
    const won = days.filter((day) => dailies.has(day)).length;
    const count = streakOn(today(), dailies);
    const isWhole = won === days.length;
    setChildren(
      this.#tally,
      isWhole
        ? html('span', { class: 'whole' }, icon('star'), say('wholeMonth'))
        : html('span', {}, say('monthWon', { won, count: days.length })),
      ' ',
      count > 0 && html('span', {}, say('days', { count })),
    );
  }
}

export function openCalendar(context: DialogContext): void {
  const { controller, dialogs, snapshot, words } = context;
  const { suits, day } = snapshot().play;
  const view: CalendarView = { suits, day: Math.min(day || today(), today()), underWay: [] };
  dialogs.open(() => ({
    title: words.say('calendar'),
    body: [html('div', { class: 'sheet calendar' }, ...new Calendar(context, view).elements)],
  }));
  dialogs.redrawAfter(
    Promise.all([controller.profile.games(), controller.profile.refresh()]).then(([games]) => {
      view.underWay = games.map(({ main }) => main).filter(isUnderWay);
    }),
  );
}
