import { WINS, wordOf } from './pages.js';

const TODAY = Math.floor(Date.now() / 86_400_000);

/**
 * Five years of dailies at each level, a tenth of them still under way, 200 finished games with the reviews of the
 * last 100, and `count` more results. `years` makes the dailies go further back.
 */
export function veteranBackup(count, years = 5) {
  const words = WINS[4].moves.map(wordOf);
  const text = `spider1/4/1000/${words.length - 1}/${words.join('')}`;
  const ending = { score: 1100, moveCount: 200, time: 9e5, runs: 8, usedUndo: true };
  const play = (id, suits, time, facts) => ({
    id: `${id}/1x9k2m7q4w8z3`,
    version: 200,
    edits: 200,
    suits,
    begun: true,
    grade: 'fair',
    playedAt: time,
    countedAt: time,
    ...facts,
  });
  const plays = Array.from({ length: 200 }, (_, index) =>
    play(`old-${index}`, 4, 1.75e12 + index, { text, loss: ending }),
  );
  const practice = plays.slice(100).map(({ id, playedAt }) => {
    const [game, browser] = id.split('/');
    const studies = [{ game, playedAt, accuracy: 78, 'missed-join': 2 }];
    return { id: `${browser}/${game}`, version: playedAt, chances: [], studies, progress: [] };
  });
  for (const suits of [1, 2, 4]) {
    for (let day = TODAY - Math.round(years * 365); day < TODAY; day++) {
      const facts =
        day % 10 ? { win: { ...ending, streaks: '3 0 3 0' } } : { text: `spider1/${suits}/${day}/1/x` };
      plays.push(play(`deal-${suits}-${day}`, suits, day * 86_400_000, { day, ...facts }));
    }
  }
  for (let index = 0; index < count; index++) {
    const facts = index % 5 ? { win: { ...ending, streaks: '4 0 4 0' } } : { loss: ending };
    plays.push(play(`result-${index}`, [1, 2, 4][index % 3], 1.5e12 + ((index * 7919) % count) * 1e6, facts));
  }
  return JSON.stringify({ kind: 'spider-solitaire-backup', version: 4, plays, practice });
}
