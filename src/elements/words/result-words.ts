import { msToMidnight, today } from '../../controller/dealing.js';
import type { Snapshot } from '../../controller/snapshot.js';
import { type Step, stepsTo } from '../../engine/game.js';
import { RUNS_TO_WIN } from '../../engine/table.js';
import type { MessageKey } from '../../messages/english.js';
import { streakOn } from '../../storage/dailies.js';
import { gameIdOf, gradeOf, isUnaided } from '../../storage/play.js';
import type { Bests } from '../../storage/totals.js';
import type { Sentences } from './sentences.js';

/* The words for a game that has ended, won or lost. */

const SQUARES = { run: '🟩', turned: '🟨', rest: '⬜' };

/** A first win beats nothing, and nor does a tie. */
function recordsSet({ past, play, settings, state }: Snapshot): MessageKey[] {
  const { win, assisted, imported, loss } = play;
  if (!past || !win || state.status !== 'won' || assisted || imported || loss) return [];
  const totals = past.history.totals(play.suits);
  if (totals.won < 2) return [];
  // The other games are gone through only for the rare win that reaches a best.
  const sets = (best: keyof Bests, value: number): boolean =>
    value === totals[best] && value !== past.history.bestsWithout(gameIdOf(play), play.suits)[best];
  const isBestScore = settings.score && sets('bestScore', win.score);
  const records: (MessageKey | false)[] = [
    isBestScore ? 'newBest' : sets('fewestMoves', win.moveCount) && 'newFewest',
    settings.clock && sets('bestTime', win.time) && 'newQuickest',
  ];
  return records.filter((key) => key !== false);
}

function dailyStreakOf({ say }: Sentences, { past, play }: Snapshot): string | false {
  const count = past && play.day ? streakOn(today(), past.history.dailies[play.suits]) : 0;
  return count > 0 && say('days', { count });
}

function winningStreakOf({ say }: Sentences, { past, play }: Snapshot): string | false {
  const count = past?.history.totals(play.suits).streak ?? 0;
  const counts = !!play.win && !play.imported && !play.loss && !play.assisted;
  return counts && count > 1 && say('winsInARow', { count });
}

const isUnaidedWin = ({ play, state }: Snapshot): boolean =>
  state.status === 'won' && isUnaided(play) && !play.imported;

/** What the game has earned, in a few words each. */
export function honoursOf(words: Sentences, snapshot: Snapshot): string[] {
  const { statistics } = snapshot.offers;
  return [
    ...(statistics ? recordsSet(snapshot).map((key) => words.say(key)) : []),
    dailyStreakOf(words, snapshot) || (statistics && winningStreakOf(words, snapshot)),
    isUnaidedWin(snapshot) && words.say('noAid'),
  ].filter((text) => text !== false);
}

export const nextDailyInWords = (words: Sentences, { play }: Snapshot): string =>
  play.day === today() ? words.say('nextDaily', { when: words.after(msToMidnight()) }) : '';

/** A row for each stretch between deals: the runs finished by its end, and the share of hidden cards turned. */
function pictureOf(last: Step): string[] {
  const steps = stepsTo(last);
  const hiddenAt = ({ table }: Step): number =>
    table.columns.reduce((sum, { hidden }) => sum + hidden.length, 0);
  const endsOfStretches = steps.filter(
    (_, index) => (steps[index + 1]?.outcome!.move.type ?? 'deal') === 'deal',
  );
  return endsOfStretches.map((step) => {
    const turned = Math.floor(RUNS_TO_WIN * (1 - hiddenAt(step) / (hiddenAt(steps[0]!) || 1)));
    const squareAt = (place: number): string =>
      SQUARES[place < step.table.runs.length ? 'run' : place < turned ? 'turned' : 'rest'];
    return Array.from({ length: RUNS_TO_WIN }, (_, place) => squareAt(place)).join('');
  });
}

/** A few lines to post. They give no card away. */
export function resultText(words: Sentences, snapshot: Snapshot, link: string | undefined): string {
  const { say } = words;
  const { game, play, settings, state } = snapshot;
  const isWon = state.status === 'won';
  const line = (...parts: (string | false)[]): string => parts.filter(Boolean).join(' · ');
  return [
    line(say('title'), words.deal(play), !play.day && words.date(today())),
    line(words.difficulty(play, gradeOf(play)), dailyStreakOf(words, snapshot)),
    line(
      isWon ? say('wonIn', { count: state.moveCount }) : say('stuckWith', { count: state.runs }),
      isWon && settings.clock && words.time(play.time),
      play.assisted ? say('assisted') : isUnaidedWin(snapshot) && say('noAid'),
    ),
    ...pictureOf(game.now),
    ...(link ? [link] : []),
  ].join('\n');
}
