import { today } from '../../controller/dealing.js';
import { habitIn } from '../../activities/habits.js';
import type { Level } from '../../engine/cards.js';
import { type Grade, GRADES } from '../../engine/grades.js';
import type { MessageKey } from '../../messages/english.js';
import { type Dailies, streakOn } from '../../storage/dailies.js';
import type { Study } from '../../storage/practice.js';
import type { Result } from '../../storage/results.js';
import { type Totals, winRateHistory } from '../../storage/totals.js';
import { button, type Child, html, setChildren } from '../dom.js';
import { lineChart } from '../panels/chart.js';
import { HABIT_NAMES } from '../words/coach-words.js';
import type { Sentences } from '../words/sentences.js';
import { levelTabs, note, row, tabs } from './controls.js';
import type { DialogContext } from './context.js';
import type { DialogContent } from './dialogs.js';

const MARKS_SHOWN = 30;
const FEWEST_TO_CHART = 5;
const GAMES_IN_MEAN = 10;

/** A figure that has nothing to tell yet is left out. */
function figureList({ say }: Sentences, values: Partial<Record<MessageKey, number | string>>): HTMLElement {
  const entries = Object.entries(values)
    .filter(([, count]) => count)
    .map(([key, count]) =>
      html('div', {}, html('dt', {}, say(key as MessageKey)), html('dd', {}, say('number', { count }))),
    );
  return html('dl', { class: 'figures' }, ...entries);
}

const rateOf = (words: Sentences, won: number, lost: number): string =>
  won + lost ? words.percent(won / (won + lost)) : '';

function figures(level: Totals, dailies: Dailies | undefined, words: Sentences): HTMLElement {
  const { played, won, lost, streak, bestStreak, wonWithoutUndo, bestScore, fewestMoves, bestTime } = level;
  return figureList(words, {
    played: words.say('number', { count: played }),
    won: words.say('number', { count: won }),
    winRate: rateOf(words, won, lost),
    streak,
    bestStreak,
    ...(dailies && { dailyStreak: streakOn(today(), dailies) }),
    bestScore,
    fewestMoves,
    bestTime: bestTime && words.time(bestTime),
    wonWithoutUndo,
  });
}

function unaidedFigures(
  { unaidedWon, unaidedLost, unaidedStreak, bestUnaidedStreak }: Totals,
  words: Sentences,
): Child[] {
  if (!unaidedWon) return [];
  return [
    html('h3', {}, words.say('noAid')),
    note(words.say('unaidedTally', { won: unaidedWon, count: unaidedWon + unaidedLost })),
    figureList(words, {
      winRate: rateOf(words, unaidedWon, unaidedLost),
      streak: unaidedStreak,
      bestStreak: bestUnaidedStreak,
    }),
  ];
}

function pictures(level: Totals, words: Sentences): Child[] {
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

/** The mean over the last ten games, and how that has moved. Play with hints or the solver is not the player's own. */
function accuracy(results: Result[], studies: readonly Study[], { say }: Sentences): Child[] {
  const byGame = new Map(studies.map(({ game, accuracy }) => [game, accuracy]));
  const figures = results.flatMap(
    ({ id, ending, status }) =>
      (status !== 'under-way' && !ending.usedHint && !ending.assisted && byGame.get(id)) || [],
  );
  const means = figures.map((_, last) => {
    const some = figures.slice(Math.max(0, last + 1 - GAMES_IN_MEAN), last + 1);
    return some.reduce((sum, figure) => sum + figure) / some.length;
  });
  if (!means[0]) return [];
  const [least, most, last] = [Math.min(...means), Math.max(...means), Math.round(means.at(-1)!)];
  return [
    html('h3', {}, say('accuracy', { count: last })),
    note(say('accuracyAbout', { count: Math.min(means.length, GAMES_IN_MEAN) })),
    // The chart's range is its own, or a gain of a few points would not show.
    ...(means.length >= FEWEST_TO_CHART && most > least
      ? [
          note(say('accuracyChart', { first: Math.round(means[0]), last })),
          lineChart(
            means.map((mean, index) => [index / (means.length - 1), (mean - least) / (most - least)]),
          ),
        ]
      : []),
  ];
}

function habit({ run, snapshot, words: { say } }: DialogContext): Child[] {
  const { commands, past } = snapshot();
  const found = past && !past.history.isEmpty && habitIn(past.practice.studies);
  if (!found || !commands.get('practice')) return [];
  const { fault, games, times } = found;
  return [
    html('hr'),
    html('h3', {}, say('habit', { fault: say(HABIT_NAMES[fault]) })),
    note(say('habitTimes', { times, count: games })),
    row(button({ class: 'primary' }, () => run('practice', fault), say('practiseIt'))),
  ];
}

function askToReset({ controller, dialogs, words: { say } }: DialogContext): void {
  const question = (): Child[] => [html('p', {}, say('resetQuestion'), ' ', say('dailiesStay'))];
  dialogs.confirm('reset', question, () => controller.profile.resetStatistics());
}

/** What is on show. It outlasts a redrawing of the dialog. */
type View = { suits: Level; grade?: Grade | undefined };

function statisticsDialog(context: DialogContext, view: View): DialogContent {
  const { snapshot, words } = context;
  const { offers, past } = snapshot();
  const { say } = words;
  const sheet = html('div', { class: 'sheet' });
  const show = (changes: Partial<View>): void => {
    const { suits, grade } = Object.assign(view, changes);
    if (!past) return;
    const totals = past.history.totals(suits, grade);
    const results = past.history.results(suits, grade);
    setChildren(
      sheet,
      figures(totals, offers.daily && !grade ? past.history.dailies[suits] : undefined, words),
      ...pictures(totals, words),
      ...accuracy(results, past.practice.studies, words),
      ...unaidedFigures(totals, words),
    );
  };
  show({});

  const grades = tabs([undefined, ...GRADES], {
    chosen: view.grade,
    label: (grade) => say(grade ?? 'allGrades'),
    name: say('grade'),
    onChange: (grade) => show({ grade }),
  });
  grades.classList.add('quiet');
  return {
    title: say('statistics'),
    body: [
      levelTabs(words, view.suits, (suits) => show({ suits })),
      grades,
      sheet,
      ...habit(context),
      !!past?.rating.count && html('h3', {}, say('puzzleRating', { rating: String(past.rating.value) })),
      html('hr'),
      row(button({ class: 'plain' }, () => askToReset(context), say('reset'))),
    ],
  };
}

export function openStatistics(context: DialogContext): void {
  const { coach, controller, dialogs, snapshot } = context;
  const view = { suits: snapshot().game.suits };
  dialogs.open(() => statisticsDialog(context, view));
  dialogs.redrawAfter(controller.profile.refresh());
  const { content } = dialogs;
  void coach.study(() => dialogs.content === content && dialogs.redraw());
}
