import { type GameState, type Messages, type Move, SpiderGame, type Verdict } from 'spider-solitaire';
import { dealTable, hints } from 'spider-solitaire/engine';
import 'spider-solitaire/languages/de';

const messages: Messages = { hint: 'Ein Wink' };
SpiderGame.addMessages('de', messages);
// A released key that the game no longer shows.
SpiderGame.addMessages('de', { giveUp: 'Aufgeben' });

const game = document.createElement('spider-game');
const output = document.createElement('output');
game.suits = 2;
game.deal = 617;
game.lang = 'de';
document.addEventListener('spider-change', (event) => {
  const state: GameState = event.detail.state;
  output.value = `${state.moveCount} moves`;
});
document.body.append(game, output);

export async function typesAgree(): Promise<Verdict> {
  const move: Move = hints(dealTable(2, 617))[0]!.moves[0]!;
  if (move.type === 'move') game.move(move.from, move.to, move.count);
  // @ts-expect-error There is no three-suit game.
  game.suits = 3;
  // @ts-expect-error The state cannot be set.
  game.state = null;
  // @ts-expect-error Lifecycle callbacks are not public.
  void game.connectedCallback;
  // @ts-expect-error A message is text.
  SpiderGame.addMessages('de', { hint: 7 });
  return game.solve();
}
