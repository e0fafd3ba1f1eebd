/** What can be wrong with a game text. These are apart so that the engine can say them too. */
export const GAME_PROBLEMS = {
  notAGame:
    'That is not a game. A game starts with “spider1/”, and a table has a line of cards for each column.',
  newerGame: 'That game is from a newer release.',
  tooLong: 'A game can have at most 100,000 moves.',
  textTooLong: 'That text is longer than 1,000,000 characters.',
  badSuits: 'The number of suits must be 1, 2 or 4.',
  badDeal: 'A game’s number is a whole number from 1 to 2,147,483,647.',
  cutShort: 'That game is cut short.',
  badMove: 'Move {move} of that game cannot be read.',
  illegalMove: 'Move {move} of that game breaks the rules.',
};
