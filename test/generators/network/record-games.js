// Plays games with the network as it stands, and writes the features of each line judged, for trainer.c.
// node record-games.js FILE FIRST_GAME GAMES SETTINGS
import { appendFileSync, renameSync, writeFileSync } from 'node:fs';
import { randomFrom } from '../../bench/coach/players.js';
import { override, source } from '../../bench/hints/self-play.js';

/** Deals below this are left for measuring. */
const FIRST_DEAL = 1_000_000;
const LEVEL_CYCLE = [4, 2, 4, 4, 4, 2, 4, 4, 4, 2, 4, 4, 1];
/**
 * In every other game the player strays this often, so that the network also knows the positions of careless play.
 * With fewer suits it strays more, or it would hardly ever be in trouble.
 */
const STRAYS = { laterHint: 0.08, anyMove: 0.015, earlyDeal: 0.005 };
/** Won games take longest to play out and teach least, so most are stopped at these log-odds. */
const FOREGONE = { logOdds: 5, stopped: 0.85 };

const [file, firstGame, games, settings] = process.argv.slice(2);
/** The full hints would take some twenty times as long. */
const effort = { ...source.BRISK };
override(settings, effort);

/** What a careless player does in place of the first hint, if anything. */
function stray(table, advice, random) {
  if (advice[1]) return { moves: advice[1].hint.moves, line: advice[1].line };
  const draw = (random() * table.suits) / 4;
  if (draw < STRAYS.anyMove) {
    const moves = source.legalMoves(table);
    return { moves: [moves[Math.floor(random() * moves.length)]] };
  }
  if (draw > STRAYS.anyMove + STRAYS.earlyDeal || !source.play(table, source.DEAL).ok) return undefined;
  return {
    moves: [source.DEAL],
    line: source.standStill(source.sightOf(table), source.weightsFor(table.suits)),
  };
}

/** A game's samples: each line's features, then whether it was played, whether it ends the game, and whether that was won. */
function record(game) {
  const random = randomFrom(game);
  const stopsEarly = random() < FOREGONE.stopped;
  const isCareless = game % 2 === 1;
  const samples = [];
  let table = source.dealTable(LEVEL_CYCLE[game % LEVEL_CYCLE.length], FIRST_DEAL + game);
  let trail = [];
  for (;;) {
    const sight = source.sightOf(table);
    const wanted = isCareless && random() < STRAYS.laterHint ? 2 : 1;
    const advice = source.runToEnd(source.searchAdvice(source.questionOf(sight, trail, effort), wanted));
    if (!advice.length) break;
    const unseen = source.unseenIn(sight);
    const note = (line, played) =>
      samples.push(Buffer.from(source.featuresOf(sight, unseen, line)), Buffer.of(+played, 0, 0));
    const [{ hint, line }] = advice;
    if (stopsEarly && source.logOddsAfter(sight, [line])[0] > FOREGONE.logOdds) {
      note(line, false);
      break;
    }
    const other = isCareless && stray(table, advice, random);
    note(line, !other);
    if (other?.line) note(other.line, true);
    for (const move of (other || hint).moves) {
      const played = source.play(table, move);
      trail = source.endsTurn(played) || played.finished.length ? [] : [...trail, source.sightOf(table)];
      table = played.table;
    }
  }
  samples.at(-1).set([1, +source.isWon(table)], 1);
  return Buffer.concat(samples);
}

// The file gets its name only when it is whole, so that a run that was stopped can be taken up again.
const unfinished = `${file}.part`;
writeFileSync(unfinished, '');
for (let game = 0; game < Number(games); game++) appendFileSync(unfinished, record(Number(firstGame) + game));
renameSync(unfinished, file);
