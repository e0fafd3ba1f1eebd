import { mean, printTable, shareOf } from '../hints/figures.js';
import { source } from '../hints/self-play.js';
import { randomFrom } from './players.js';

/** At each level, the beam widths of two players whose win rates are about 20 points apart. */
const WIDTHS = { 2: [10, 2], 4: [16, 4] };
const DRAWS = 2000;

/** The accuracy that a review would give, without the rest of the review. */
function playAndScore(suits, deal, width) {
  const opening = source.dealTable(suits, deal);
  const effort = { ...source.HASTY, width, patience: width };
  const { table, moves } = source.runToEnd(source.searchPlayout(opening, { effort }));
  const replay = source.runToEnd(source.searchReplay(opening, moves));
  const verdicts = source
    .turnsIn(replay)
    .map(([from, to]) =>
      source.runToEnd(
        source.searchRoughVerdict({ table: replay[from].before, moves: moves.slice(from, to) }),
      ),
    );
  return { won: source.isWon(table), accuracy: source.accuracyOf(verdicts) };
}

/** Whether ten games' accuracy tells the better of two players, who each have deals of their own. */
export function measureAccuracy({ levels, first, games }) {
  const random = randomFrom(first);
  const meanOfTen = (played) =>
    mean(Array.from({ length: 10 }, () => played[Math.floor(random() * games)].accuracy));
  const meanOf = (played) => (played[0] ? mean(played.map(({ accuracy }) => accuracy)).toFixed(0) : '');
  const rows = levels.map((suits) => {
    const players = WIDTHS[suits].map((width, player) =>
      Array.from({ length: games }, (_, index) => playAndScore(suits, first + player * games + index, width)),
    );
    const picks = Array.from({ length: DRAWS }, () => Number(meanOfTen(players[0]) > meanOfTen(players[1])));
    const each = (figureOf) => players.map(figureOf).join(', ');
    return {
      suits,
      'games each': games,
      won: each((played) => shareOf(played.filter(({ won }) => won).length, games)),
      accuracy: each(meanOf),
      'in wins': each((played) => meanOf(played.filter(({ won }) => won))),
      'in losses': each((played) => meanOf(played.filter(({ won }) => !won))),
      'ten games pick the better': `${(100 * mean(picks)).toFixed(0)}%`,
    };
  });
  printTable(rows);
}
