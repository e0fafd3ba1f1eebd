import type { SpiderGame } from '../elements/game/spider-game.js';
import type { Account } from '../storage/account.js';
import { type AccountOptions, Server } from './server.js';
import { Sync } from './sync.js';

export type { AccountOptions };

export interface KeptInAccount {
  /** Reads and sends at once. Resolves to whether the account now has the whole record. It never rejects. */
  sync(): Promise<boolean>;
  stop(): void;
}

/** How the game's script hands over its side. The two scripts are built apart, so they share only this name. */
const ACCOUNT = Symbol.for('spider-game.account');

/** Keeps the record of the game's `player`, whoever that is at the time, in their account. The guest has none. */
export function keepInAccount(game: HTMLElement, options: AccountOptions): KeptInAccount {
  if (game?.localName !== 'spider-game') throw new TypeError('keepInAccount takes a <spider-game>');
  if (!options?.url) throw new TypeError('keepInAccount needs a url');
  const element = game as SpiderGame & { [ACCOUNT]?: Account };
  const listening = new AbortController();
  const on = (target: EventTarget, type: string, listener: () => unknown): void =>
    target.addEventListener(type, listener, { signal: listening.signal });
  let sync: Sync | undefined;
  let isNewGame = false;

  const report = (status: number): void => {
    const detail = { state: element.state, status };
    game.dispatchEvent(new CustomEvent('spider-storage-error', { bubbles: true, composed: true, detail }));
  };

  function followPlayer(): void {
    const account = element[ACCOUNT];
    if (!element.state || listening.signal.aborted || account?.player === sync?.account.player) return;
    // The last player may still be signed in. If not, the server refuses, and their play waits for their return.
    const last = sync;
    void last?.now().then(() => last.stop());
    const next: Sync | undefined =
      account &&
      new Sync(account, new Server(options, account.player), (status) => next === sync && report(status));
    sync = next;
    sync?.soon();
  }

  on(game, 'spider-start', () => (isNewGame = true));
  on(game, 'spider-change', () => {
    followPlayer();
    // The first move of a game is what ends the game that it replaced.
    if (!isNewGame || !element.state?.moveCount) return;
    isNewGame = false;
    sync?.soon();
  });
  on(game, 'spider-win', () => sync?.soon());
  on(game, 'spider-stuck', () => sync?.soon());
  on(game, 'spider-save', () => sync?.later());
  on(document, 'visibilitychange', () => sync?.soon({ reads: !document.hidden }));
  on(window, 'focus', () => sync?.soon({ reads: true }));
  on(window, 'online', () => sync?.now({ reads: true }));
  followPlayer();

  return {
    async sync() {
      await customElements.whenDefined('spider-game');
      await element.ready;
      followPlayer();
      return (await sync?.now({ reads: true })) ?? false;
    },
    stop() {
      listening.abort();
      sync?.stop();
    },
  };
}
