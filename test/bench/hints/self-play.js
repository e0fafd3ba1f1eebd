import { loadSource } from '../../support/load-source.js';

export const source = await loadSource(
  'advice/advice',
  'advice/choice',
  'advice/effort',
  'advice/facts',
  'advice/features',
  'advice/hints',
  'advice/network',
  'advice/network-weights',
  'advice/look-ahead',
  'advice/outlook',
  'advice/plain-gains',
  'advice/question',
  'advice/reasons',
  'advice/stuck',
  'advice/unseen',
  'advice/weights',
  'advice/worth',
  'coach/accuracy',
  'coach/calibration',
  'coach/chance',
  'coach/faults',
  'coach/grading',
  'coach/par',
  'coach/playout',
  'coach/puzzle-finder',
  'coach/puzzles',
  'coach/review',
  'coach/turns',
  'coach/verdict',
  'engine/cards',
  'engine/deals',
  'engine/grade-lists',
  'engine/grades',
  'engine/moves',
  'engine/search',
  'engine/table',
  'engine/table-text',
  'solver/hashing',
  'solver/solve',
);

const askHints = (sight, trail) => source.runToEnd(source.searchHints(sight, trail));

/** Plays each first hint's whole line, keeping the trail as the game does, and gives the last table. */
export function playOut(suits, deal, ask = askHints, onMove = () => {}) {
  let table = source.dealTable(suits, deal);
  let trail = [];
  for (let hint; (hint = ask(source.sightOf(table), trail)[0]);) {
    for (const move of hint.moves) {
      const played = source.play(table, move);
      if (!played.ok) throw new Error(`${suits} suits, deal ${deal}: a hint was refused (${played.reason})`);
      onMove(table, played);
      const endsStretch = move.type === 'deal' || played.turned.length || played.finished.length;
      trail = endsStretch ? [] : [...trail, source.sightOf(table)];
      table = played.table;
    }
  }
  return table;
}

/** Applies settings such as "width=24,nearJoin=0" to a search's effort or, at every level, to a weight. */
export function override(settings, effort = source.FULL) {
  for (const setting of settings.split(',').filter(Boolean)) {
    const [name, value] = setting.split('=');
    if (!Number.isFinite(Number(value))) throw new Error(`"${setting}" needs a number`);
    if (name in effort) effort[name] = Number(value);
    else if (name in source.weightsFor(1))
      for (const suits of source.LEVELS) source.weightsFor(suits)[name] = Number(value);
    else throw new Error(`there is no weight or effort called "${name}"`);
  }
}
