import { today } from '../../controller/dealing.js';
import type { Level } from '../../engine/cards.js';
import type { MessageKey } from '../../messages/english.js';
import { type Dailies, streakOn } from '../../storage/dailies.js';
import { type LevelStatistics, type Statistics, winRateHistory } from '../../storage/statistics.js';
import { button, type Child, html, setChildren } from '../dom.js';
import { lineChart } from '../panels/chart.js';
import type { Sentences } from '../words/sentences.js';
import { levelTabs, note, row } from './controls.js';
import type { DialogContent } from './dialogs.js';

const MARKS_SHOWN = 30;
const FEWEST_TO_CHART = 5;
const NONE = '–';

function figureList({ say }: Sentences, values: Partial<Record<MessageKey, number | string>>): HTMLElement {
  const entries = Object.entries(values).map(([key, count]) =>
    html('div', {}, html('dt', {}, say(key as MessageKey)), html('dd', {}, say('number', { count }))),
  );
  return html('dl', { class: 'figures' }, ...entries);
}

const rateOf = (words: Sentences, won: number, lost: number): string =>
  won + lost ? words.percent(won / (won + lost)) : NONE;

function figures(level: LevelStatistics, dailies: Dailies | undefined, words: Sentences): HTMLElement {
  const { played, won, lost, streak, bestStreak, wonWithoutUndo, bestScore, fewestMoves, bestTime } = level;
  return figureList(words, {
    played,
    won,
    winRate: rateOf(words, won, lost),
    streak,
    bestStreak,
    ...(dailies && { dailyStreak: streakOn(today(), dailies) }),
    bestScore: bestScore || NONE,
    fewestMoves: fewestMoves || NONE,
    bestTime: bestTime ? words.time(bestTime) : NONE,
    wonWithoutUndo,
  });
}

function unaidedFigures(
  { unaidedWon, unaidedLost, unaidedStreak, bestUnaidedStreak }: LevelStatistics,
  words: Sentences,
): Child[] {
  const count = unaidedWon + unaidedLost;
  return [
    html('h3', {}, words.say('noAid')),
    note(count ? words.say('unaidedTally', { won: unaidedWon, count }) : words.say('noUnaided')),
    count > 0 &&
      figureList(words, {
        winRate: rateOf(words, unaidedWon, unaidedLost),
        streak: unaidedStreak,
        bestStreak: bestUnaidedStreak,
      }),
  ];
}

function pictures(level: LevelStatistics, words: Sentences): Child[] {
  const rates = winRateHistory(level);
  if (!rates.length) return [note(words.say('noResults'))];

  const marks = [...level.recent.slice(-MARKS_SHOWN)];
  const lost = marks.filter((mark) => mark === 'L').length;
  const sentence = note(words.say('recent', { won: marks.length - lost, lost }));
  if (rates.length < FEWEST_TO_CHART || rates.every((rate) => rate === rates[0])) return [sentence];
  return [
    sentence,
    html(
      'div',
      { class: 'results', 'aria-hidden': 'true' },
      ...marks.map((mark) => html('i', { 'data-result': mark })),
    ),
    note(words.say('winRateChart', { first: words.percent(rates[0]!), last: words.percent(rates.at(-1)!) })),
    lineChart(rates.map((rate, index) => [index / (rates.length - 1), rate])),
  ];
}

interface StatisticsParts {
  statistics: Statistics;
  /** Missing where the page offers no dailies. */
  dailies: Record<Level, Dailies> | undefined;
  /** The level that shows first. */
  suits: Level;
  reset: () => void;
}

export function statisticsDialog(
  words: Sentences,
  { statistics, dailies, suits, reset }: StatisticsParts,
): DialogContent {
  const { say } = words;
  const sheet = html('div', { class: 'sheet' });
  const show = (suits: Level): void => {
    const level = statistics[suits];
    setChildren(
      sheet,
      figures(level, dailies?.[suits], words),
      ...pictures(level, words),
      ...unaidedFigures(level, words),
    );
  };
  show(suits);

  return {
    title: say('statistics'),
    body: [levelTabs(words, suits, show), sheet, row(button({ class: 'plain' }, reset, say('reset')))],
  };
}
