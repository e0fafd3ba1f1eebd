const list = document.querySelector('#leaders');

async function showLeaders({ suits, date }) {
  const entries = date ? await (await fetch(`/leaderboard?suits=${suits}&date=${date}`)).json() : [];
  const rows = entries.map(({ reader, score, moveCount }) =>
    Object.assign(document.createElement('li'), {
      textContent: `${reader}: ${score} points, ${moveCount} moves`,
    }),
  );
  list.replaceChildren(...rows);
}

/** The table only ever shows its player's own games, so a win on it is theirs. The server checks who is signed in. */
export function followLeaders(game, headers) {
  async function follow(state) {
    if (game.player && state.date && state.status === 'won') {
      const query = new URLSearchParams({ player: game.player, date: state.date });
      await fetch(`/leaderboard?${query}`, { method: 'POST', headers, body: game.exportGame() });
    }
    await showLeaders(state);
  }

  let shown;
  game.addEventListener('spider-change', ({ detail: { state } }) => {
    const now = `${state.suits} ${state.date} ${state.status}`;
    if (now !== shown) follow(state).catch(console.warn);
    shown = now;
  });
}
