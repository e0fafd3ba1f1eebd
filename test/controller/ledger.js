/**
 * What really happened on some devices, kept apart from the code under test. It is a list of events, and gives
 * the figures that a device should show from the events that have reached it.
 *
 * A move is named by the time on its device's clock, and knows the move that it followed.
 */
export class Ledger {
  #events = [];

  /** Adds an event to those that a device knows. It is ordered after all of them. */
  add(known, event) {
    const stamps = [...known]
      .filter(({ type }) => event.type !== 'begin' || type === 'reset')
      .map(({ stamp = 0 }) => stamp);
    const last = Math.max(0, ...stamps);
    const stamp = { move: undefined, setting: Date.now(), reset: Math.max(Date.now(), last) };
    const added = {
      ...event,
      stamp: event.type in stamp ? stamp[event.type] : Math.max(Date.now(), last + 1),
    };
    this.#events.push(added);
    known.add(added);
    if (event.type === 'win') added.streak = this.#inARow(this.results(known));
    return added;
  }

  get all() {
    return new Set(this.#events);
  }

  /** What each game has come to, whether or not it has been reset. */
  games(known) {
    const events = [...known];
    const ids = new Set(events.flatMap(({ game }) => game ?? []));
    return [...ids].map((game) => {
      const of = (type) => events.filter((event) => event.game === game && event.type === type);
      const [moves, wins, losses] = [of('move'), of('win'), of('loss')];
      const ends = moves.filter(({ name }) => !moves.some(({ after }) => after === name));
      const open = ends.filter(({ name, isLost }) => !isLost && !losses.some(({ at }) => at === name));
      if (wins[0]) return { game, status: 'won', deciding: wins };
      return open[0]
        ? { game, status: 'under-way', deciding: open.map(({ begin }) => begin) }
        : { game, status: 'lost', deciding: losses };
    });
  }

  /** The games that count, in order, each with the event that places it. */
  results(known) {
    const erasedTo = Math.max(
      0,
      ...[...known].filter(({ type }) => type === 'reset').map(({ stamp }) => stamp),
    );
    return this.games(known)
      .map((game) => ({ ...game, deciding: game.deciding.filter(({ stamp }) => stamp > erasedTo) }))
      .filter(({ deciding }) => deciding[0])
      .map((game) => {
        const byHelp = (a, b) => a.help - b.help || a.stamp - b.stamp;
        return {
          ...game,
          event: game.deciding.toSorted(game.status === 'won' ? byHelp : (a, b) => b.stamp - a.stamp)[0],
        };
      })
      .sort((a, b) => a.event.stamp - b.event.stamp || (a.game < b.game ? -1 : 1));
  }

  figures(known) {
    const results = this.results(known);
    const marks = this.#marks(results);
    const wins = results.filter(({ status }) => status === 'won').flatMap(({ deciding }) => deciding);
    const honoured = wins.filter(({ assisted }) => !assisted);
    const won = marks.replaceAll('L', '').length;
    const bestStreak = Math.min(
      won,
      Math.max(Number(marks.includes('W')), ...wins.map(({ streak }) => streak ?? 0)),
    );
    const lowest = (name) => (honoured[0] ? Math.min(...honoured.map((win) => win[name])) : 0);
    return {
      played: results.length,
      won,
      lost: marks.length - won,
      recent: marks,
      bestStreak,
      streak: Math.min(this.#inARow(results), bestStreak),
      bestScore: Math.max(0, ...honoured.map(({ score }) => score)),
      fewestMoves: lowest('moveCount'),
      bestTime: lowest('time'),
    };
  }

  dailies(known) {
    return [...new Set([...known].flatMap(({ type, day }) => (type === 'win' && day) || []))].sort();
  }

  #marks(results) {
    const markOf = ({ status, event }) => ({ won: event.assisted ? 'A' : 'W', lost: 'L' })[status] ?? '';
    return results.map(markOf).join('');
  }

  #inARow(results) {
    return this.#marks(results).split('L').at(-1).replaceAll('A', '').length;
  }
}
