import type { SpiderGame } from '../../src/index.js';
import { game } from './game.js';

const DAYS_IN_ARCHIVE = 14;

const named = (date: Date, options: Intl.DateTimeFormatOptions): string =>
  date.toLocaleDateString('en-GB', options);

function archiveItem(daysAgo: number): HTMLElement {
  const date = new Date();
  date.setDate(date.getDate() - daysAgo);
  const deal = daysAgo ? `${date.getFullYear()}-${date.getMonth() + 1}-${date.getDate()}` : 'daily';
  const textContent = daysAgo ? named(date, { weekday: 'short', day: 'numeric', month: 'short' }) : 'Today';
  const button = Object.assign(document.createElement('button'), { type: 'button', textContent });
  button.addEventListener('click', () => {
    void game.newGame({ deal: deal as NonNullable<SpiderGame['deal']> });
    scrollTo(0, 0);
  });
  const item = document.createElement('li');
  item.append(button);
  return item;
}

document
  .querySelector('#archive ul')!
  .append(...Array.from({ length: DAYS_IN_ARCHIVE }, (_, daysAgo) => archiveItem(daysAgo)));

game.addEventListener('spider-change', ({ detail: { state } }) => {
  const dateline = state.date && named(new Date(`${state.date}T12:00`), { dateStyle: 'full' });
  document.querySelector('#dateline')!.textContent = dateline;
});
