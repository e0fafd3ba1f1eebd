import type { Entry } from './database.js';
import type { Fields } from './format.js';
import { type GameRecord, isUnderWay, randomId, readRecord, writeRecord } from './game-record.js';
import type { Tally } from './statistics.js';

/** The game on the table, then any that were under way when another took their place. */
export type Games = readonly [GameRecord, ...GameRecord[]];

/** What storage held when this tab last looked. */
interface Stored {
  revision: string;
  games: Games;
}

function readStored({ revision, games }: Fields): Stored | undefined {
  if (typeof revision !== 'string' || !Array.isArray(games)) return undefined;
  const [first, ...rest] = games.map(readRecord);
  return first && rest.every((record) => record !== undefined)
    ? { revision, games: [first, ...rest] }
    : undefined;
}

/** One save slot. Memory is the truth and storage its copy, unless another tab has played on since. */
export class Slot {
  games: Games;
  /** What has still to be counted in the stored statistics. */
  tallies: Tally[] = [];
  /** The player picked this game, so a stored one that turns up must not replace it. */
  chosen = false;
  /** The next write goes ahead whatever another tab has stored. */
  overrules = false;
  /** The game that this slot dealt for want of a saved one, until it has been shown. */
  dealtHere: GameRecord | undefined;
  #stored: Stored | undefined;

  /**
   * @param deal makes the game for an empty slot, or the one that follows a won game
   */
  constructor(
    readonly key: string,
    readonly isStored: boolean,
    readonly deal: (last?: GameRecord) => GameRecord,
  ) {
    this.dealtHere = deal();
    this.games = [this.dealtHere];
  }

  get isSaved(): boolean {
    return this.games === this.#stored?.games && !this.tallies.length;
  }

  /** Takes in what another visit or tab has stored. True if that has overtaken the play in this tab. */
  read(entry: Entry): boolean {
    const last = this.#stored;
    if (last && entry.found?.revision === last.revision) return false;
    const stored = (this.#stored = entry.read(readStored));
    if (!stored || (last && this.overrules)) return false;
    if (last) this.#giveWay(last.games, stored.games);
    else this.#resume(stored.games);
    return !!last;
  }

  /** Returns what to call once the transaction has been committed. */
  write(entry: Entry): () => void {
    const { games, tallies } = this;
    const counted = [...tallies];
    let stored = this.#stored;
    if (games !== stored?.games) {
      stored = { revision: randomId(), games };
      entry.write({ revision: stored.revision, games: games.map(writeRecord) });
    }
    return () => {
      this.#stored = stored;
      this.tallies = this.tallies.filter((tally) => !counted.includes(tally));
      if (this.games === games) this.overrules = false;
    };
  }

  #resume(stored: Games): void {
    const [saved, ...waiting] = stored;
    const [ours] = this.games;
    if (this.chosen || ours.begun) {
      this.games = [...this.games, ...stored.filter((record) => isUnderWay(record) && record.id !== ours.id)];
    } else if (saved.won) {
      this.dealtHere = this.deal(saved);
      this.games = [this.dealtHere, ...waiting];
    } else {
      this.games = stored;
    }
  }

  /**
   * The other tab answers for the games that both knew, save a win that it has not seen.
   * A game that was begun only here waits its turn.
   */
  #giveWay(shared: Games, stored: Games): void {
    const isOurs = ({ id }: { id: string }): boolean => !shared.some((record) => record.id === id);
    const [theirs, ...waiting] = stored;
    const win = this.tallies.find(({ result, id }) => result === 'won' && id === theirs.id && !theirs.won);
    const begunHere = this.games.filter((record) => isOurs(record) && isUnderWay(record));
    this.tallies = this.tallies.filter((tally) => tally === win || isOurs(tally));
    this.games =
      win || begunHere.length ? [{ ...theirs, won: theirs.won || !!win }, ...waiting, ...begunHere] : stored;
  }
}
