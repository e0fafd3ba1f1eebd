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
  /** A win made offline waits here for the connection. */
  const unsent = new Set();
  async function update() {
    for (const win of unsent) {
      await fetch(`/leaderboard?${win.query}`, { method: 'POST', headers, body: win.text });
      unsent.delete(win);
    }
    await showLeaders(game.state);
  }

  let shown;
  game.addEventListener('spider-change', ({ detail: { state } }) => {
    const now = `${state.suits} ${state.date} ${state.status}`;
    if (now === shown) return;
    shown = now;
    if (game.player && state.date && state.status === 'won')
      unsent.add({
        query: new URLSearchParams({ player: game.player, date: state.date }),
        text: game.exportGame(),
      });
    update().catch(console.warn);
  });
  addEventListener('online', () => update().catch(console.warn));
}
