import { today } from '../../controller/dealing.js';
import { type Level, LEVELS } from '../../engine/cards.js';
import type { MessageKey } from '../../messages/english.js';
import { type Dailies, streakOn } from '../../storage/dailies.js';
import { type LevelStatistics, type Statistics, winRateHistory } from '../../storage/statistics.js';
import { button, type Child, html, setChildren } from '../dom.js';
import { lineChart } from '../panels/chart.js';
import type { Sentences } from '../sentences.js';
import { note, row } from './controls.js';
import type { DialogContent } from './dialogs.js';

const MARKS_SHOWN = 30;
const NONE = '–';

function figures(level: LevelStatistics, dailies: Dailies, words: Sentences): HTMLElement {
  const { played, won, lost, streak, bestStreak, wonWithoutUndo, bestScore, fewestMoves, bestTime } = level;
  const values: Partial<Record<MessageKey, number | string>> = {
    played,
    won,
    winRate: won + lost ? words.percent(won / (won + lost)) : NONE,
    streak,
    bestStreak,
    dailyStreak: streakOn(today(), dailies),
    bestScore: bestScore || NONE,
    fewestMoves: fewestMoves || NONE,
    bestTime: bestTime ? words.time(bestTime) : NONE,
    wonWithoutUndo,
  };
  const entries = Object.entries(values).map(([key, count]) =>
    html(
      'div',
      {},
      html('dt', {}, words.say(key as MessageKey)),
      html('dd', {}, words.say('number', { count })),
    ),
  );
  return html('dl', { class: 'figures' }, ...entries);
}

function pictures(level: LevelStatistics, words: Sentences): Child[] {
  const rates = winRateHistory(level);
  if (!rates.length) return [note(words.say('noResults'))];

  const marks = [...level.recent.slice(-MARKS_SHOWN)];
  const lost = marks.filter((mark) => mark === 'L').length;
  // One result is drawn as a level line.
  const line = rates.length > 1 ? rates : [...rates, ...rates];
  return [
    note(words.say('recent', { won: marks.length - lost, lost })),
    html(
      'div',
      { class: 'results', 'aria-hidden': 'true' },
      ...marks.map((mark) => html('i', { 'data-result': mark })),
    ),
    note(words.say('winRateChart', { first: words.percent(rates[0]!), last: words.percent(rates.at(-1)!) })),
    lineChart(line.map((rate, index) => [index / (line.length - 1), rate])),
  ];
}

interface StatisticsParts {
  statistics: Statistics;
  dailies: Record<Level, Dailies>;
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
  const tabs = LEVELS.map((suits) => button({ class: 'tile' }, () => show(suits), words.level(suits)));
  const show = (suits: Level): void => {
    const level = statistics[suits];
    tabs.forEach((tab, index) => tab.setAttribute('aria-pressed', String(LEVELS[index] === suits)));
    setChildren(sheet, figures(level, dailies[suits], words), ...pictures(level, words));
  };
  show(suits);

  return {
    title: say('statistics'),
    body: [
      html('div', { class: 'tiles' }, ...tabs),
      sheet,
      row(button({ class: 'plain' }, reset, say('reset'))),
    ],
  };
}
