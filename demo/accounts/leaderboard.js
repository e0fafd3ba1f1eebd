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

game.addEventListener('spider-change', ({ detail: { state } }) => {
  if (shown === `${state.suits} ${state.date}`) return;
  shown = `${state.suits} ${state.date}`;
  showLeaders(state).catch(console.warn);
});

game.addEventListener('spider-win', ({ detail: { state } }) => {
  if (!state.date) return;
  fetch(`/leaderboard?date=${state.date}`, { method: 'POST', body: game.exportGame() })
    .then(() => showLeaders(state))
    .catch(console.warn);
});
