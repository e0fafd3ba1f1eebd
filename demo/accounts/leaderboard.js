const game = document.querySelector('spider-game');
const list = document.querySelector('#leaders');
let shown;

async function showLeaders({ suits, date }) {
  const entries = date ? await (await fetch(`/leaderboard?suits=${suits}&date=${date}`)).json() : [];
  const rows = entries.map(({ reader, score, moveCount }) =>
    Object.assign(document.createElement('li'), {
      textContent: `${reader}: ${score} points, ${moveCount} moves`,
    }),
  );
  list.replaceChildren(...rows);
}

// A won game is sent whenever it is on the table, so a win from before the reader signed in is entered too.
async function follow(state) {
  if (state.date && state.status === 'won')
    await fetch(`/leaderboard?date=${state.date}`, { method: 'POST', body: game.exportGame() });
  await showLeaders(state);
}

game.addEventListener('spider-change', ({ detail: { state } }) => {
  const now = `${state.suits} ${state.date} ${state.status}`;
  if (now !== shown) follow(state).catch(console.warn);
  shown = now;
});

const reader = await (await fetch('/reader')).text();
document.querySelector('#reader').textContent = reader && `Signed in as ${reader}`;
