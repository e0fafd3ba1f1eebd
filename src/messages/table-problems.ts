/** What can be wrong with a table text. These stand apart because the engine's `parseTable` has them too. */
export const TABLE_PROBLEMS = {
  tableTooLong: 'That table is longer than 10,000 characters.',
  tableCard: '"{word}" is not a card. Write a rank and then a suit, such as 10H or Q♠.',
  tableUnknown:
    '"{word}" stands for a card that is not known. Every card is needed, the hidden ones and the stock too.',
  tableSuit: '"{word}" is not a suit. Write S, H, D or C for each finished run.',
  tableLabel: 'A line starts with "{word}", and not with a column’s number, "stock:" or "runs:".',
  tableColumns: 'Each line is one column, and a table has ten. That one has {count}.',
  tableOrder: 'In that table, column {column} is out of order.',
  tableStock: 'The stock must be whole deals of ten cards, and at most five of them.',
  tableHiddenTop: 'In that table, column {column} ends in a hidden card.',
  tableRun: 'In that table, column {column} holds a finished run. List its suit after "runs:" instead.',
  tableMissing: 'Those cards do not make a pack. Missing: {missing}.',
  tableExtra: 'Those cards do not make a pack. Extra: {extra}.',
  tableMixedUp: 'Those cards do not make a pack. Missing: {missing}. Extra: {extra}.',
};
