// A blind player that has no part in the grading, and shares no cost, search or network with the hints.
// It is a plain beam on the solver's columns and evaluation, with each column's hidden cards as one blank.
import { loadSource } from '../../support/load-source.js';

const source = await loadSource(
  'engine/moves',
  'engine/table',
  'solver/column',
  'solver/evaluation',
  'solver/moves',
  'solver/position',
);

const BEAM = { width: 50, patience: 12 };
/** On the scale of the solver's cost, in which a run on the wrong rank is 100. */
const BONUS = { firstTurn: 1000, eachTurn: 60, eachEmpty: 150 };

const count = (position, test) => position.reduce((sum, column) => sum + +test(column), 0);
const turnsIn = (position) => count(position, ({ card }) => card === source.BLANK);
const emptiesIn = (position) => count(position, ({ height }) => !height);

function onward({ position, moves, turned }, lister) {
  return lister.moves
    .slice(0, lister.list(position, 0))
    .filter((move) => position[source.fromOf(move)].card !== source.BLANK)
    .map((move) => {
      const next = source.afterMove(position, move);
      return { position: next, moves: turned ? moves : [...moves, move], turned: turnsIn(next) > 0 };
    });
}

const costOf = ({ position, moves }) =>
  source.positionCost(position, undefined, source.QUICK_WIN) +
  moves.length -
  BONUS.eachTurn * turnsIn(position) -
  BONUS.eachEmpty * emptiesIn(position);

function bestLine(start) {
  const lister = new source.MoveLister(source.SPLIT_TO_LENGTHEN);
  const sumOf = ({ position }, field) => position.reduce((sum, column) => (sum + column[field]) | 0, 0);
  const worth = ({ cost, turned }) => (turned ? BONUS.firstTurn : 0) - cost;
  const seen = new Set([sumOf(start, 'hash')]);
  let best = { ...start, cost: costOf(start) };
  for (let beam = [best], idle = 0; beam.length && idle < BEAM.patience; idle++) {
    const bySignature = new Map();
    for (const line of beam.flatMap((before) => onward(before, lister))) {
      if (seen.has(sumOf(line, 'hash'))) continue;
      line.cost = costOf(line);
      const signature = sumOf(line, 'signature');
      if (!(bySignature.get(signature)?.cost <= line.cost)) bySignature.set(signature, line);
      if (worth(line) > worth(best)) [best, idle] = [line, 0];
    }
    beam = [...bySignature.values()].sort((a, b) => a.cost - b.cost).slice(0, BEAM.width);
    for (const line of beam) seen.add(sumOf(line, 'hash'));
  }
  return best;
}

/** Fills the empty columns one at a time, each in the cheapest way. */
function filled(line) {
  const [next] = onward(line, new source.MoveLister(source.SPLIT_ANYWHERE))
    .filter(({ position }) => emptiesIn(position) < emptiesIn(line.position))
    .sort((a, b) => costOf(a) - costOf(b));
  return next && !line.turned ? filled(next) : line;
}

/** The next moves, or nothing when it sees no way on. */
export function outsider(table) {
  const catalogue = { columns: [], costOf: (column) => source.columnCost(column, source.QUICK_WIN) };
  const start = { position: source.blindReader(catalogue)(source.sightOf(table)), moves: [], turned: false };
  const best = bestLine(start);
  if (best.moves.length) return best.moves.map(source.unpackMove);
  if (!table.stock.length) return undefined;
  const { moves, turned } = source.mustFillToDeal(source.sightOf(table)) ? filled(start) : start;
  return [...moves.map(source.unpackMove), ...(turned ? [] : [source.DEAL])];
}
