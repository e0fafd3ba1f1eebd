import { loadSource } from '../../support/load-source.js';

export const source = await loadSource(
  'advice/hints',
  'advice/look-ahead',
  'advice/stuck',
  'advice/weights',
  'engine/cards',
  'engine/deals',
  'engine/moves',
  'engine/table',
);

/** Plays each first hint's whole line, with no undo, and gives the last table. */
export function playOut(suits, deal, ask = source.hints) {
  let table = source.dealTable(suits, deal);
  for (let hint; (hint = ask(table)[0]);) {
    for (const move of hint.moves) {
      const played = source.play(table, move);
      if (!played.ok) throw new Error(`${suits} suits, deal ${deal}: a hint was refused (${played.reason})`);
      table = played.table;
    }
  }
  return table;
}

/** Applies settings such as "width=24,nearJoin=0" to the search's effort or, at every level, to a weight. */
export function override(settings) {
  for (const setting of settings.split(',').filter(Boolean)) {
    const [name, value] = setting.split('=');
    if (!Number.isFinite(Number(value))) throw new Error(`"${setting}" needs a number`);
    if (name in source.EFFORT) source.EFFORT[name] = Number(value);
    else if (name in source.WEIGHTS) source.WEIGHTS[name].fill(Number(value));
    else throw new Error(`there is no weight or effort called "${name}"`);
  }
}
