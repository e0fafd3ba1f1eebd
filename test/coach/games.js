import { BRISK } from '../../src/advice/effort.ts';
import { searchAdvice } from '../../src/advice/advice.ts';
import { questionOf } from '../../src/advice/question.ts';
import { runToEnd } from '../../src/engine/search.ts';
import { sightOf } from '../../src/engine/table.ts';
import { after } from '../support/tables.js';

/** The moves of a player who follows quick hints to the end. */
export function hintedMoves(table) {
  const [advice] = runToEnd(searchAdvice(questionOf(sightOf(table), [], BRISK), 1));
  return advice ? [...advice.hint.moves, ...hintedMoves(after(table, advice.hint.moves))] : [];
}

/** The same table, but for the order of the cards that are still unseen after some moves. */
export function withUnseenReversed(table, moves = []) {
  const end = after(table, moves);
  const unseen = [...end.columns.flatMap(({ hidden }) => hidden), ...end.stock.flat()];
  const swap = (card) => (unseen.includes(card) ? unseen.at(-1 - unseen.indexOf(card)) : card);
  const columns = table.columns.map(({ hidden, cards }) => ({ hidden: hidden.map(swap), cards }));
  return { ...table, columns, stock: table.stock.map((deal) => deal.map(swap)) };
}
