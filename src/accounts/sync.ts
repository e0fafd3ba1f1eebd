import type { Account } from '../storage/account.js';
import { firstBatch, isTooLarge, RequestError, type Server } from './server.js';

/** The least time between two writes in the middle of a game. Most of a write is its headers, so fewer is smaller. */
const PAUSE_MS = 120_000;
/** The wait after a failure doubles each time. */
const RETRY_MS = { first: 5000, most: 600_000 };
const SIGNED_OUT = [401, 403];
const TOO_LARGE = 413;

/** Keeps one player's record in step with their account, one request at a time. */
export class Sync {
  #isReadDue = true;
  #isStopped = false;
  #failures = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #running = Promise.resolve(true);
  #waiting: Promise<boolean> | undefined;

  /** `onFailure` hears of the first failure in a row, and of being signed out. */
  constructor(
    readonly account: Account,
    private readonly server: Server,
    private readonly onFailure: (status: number) => void,
  ) {}

  /** Sends what has changed, after reading what is new if asked to. Resolves to whether the account now has it all. */
  now({ reads = false } = {}): Promise<boolean> {
    this.#isReadDue ||= reads;
    this.#waiting ??= this.#running = this.#running.then(() => {
      this.#waiting = undefined;
      return this.#run();
    });
    return this.#waiting;
  }

  /** The same, unless a failure is being waited out. */
  soon(options?: { reads?: boolean }): void {
    if (this.#failures) this.#isReadDue ||= !!options?.reads;
    else void this.now(options);
  }

  later(milliseconds = PAUSE_MS): void {
    if (!this.#isStopped) this.#timer ??= setTimeout(() => void this.now(), milliseconds);
  }

  stop(): void {
    this.#isStopped = true;
    this.#clearTimer();
  }

  get #isOver(): boolean {
    return this.#isStopped || this.account.isForgotten;
  }

  #clearTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  async #run(): Promise<boolean> {
    this.#clearTimer();
    try {
      if (this.#isReadDue) await this.#read();
      await this.#write();
      this.#failures = 0;
      return !this.#isOver && this.account.isAllSent;
    } catch (error) {
      this.#fail(error instanceof RequestError ? error.status : 0);
      return false;
    }
  }

  async #read(): Promise<void> {
    const since = await this.account.refresh();
    // A page forgets a record as its reader signs out, and a tab that was left open has not heard of that.
    if (this.account.isForgotten && !this.#isStopped) this.#signOut(SIGNED_OUT[0]!);
    if (this.#isOver) return;
    const { texts, last } = await this.server.read(since);
    this.#isReadDue = false;
    await this.account.receive(texts, last);
  }

  /** A move that is made meanwhile waits for the next time, or quick play would make a request of every move. */
  async #write(): Promise<void> {
    const unsent = this.account.unsent.bind(this.account);
    const written = new Set<string>();
    function* rest() {
      for (const entry of unsent()) if (!written.has(entry.key)) yield entry;
    }
    for (let batch; !this.#isOver && (batch = firstBatch(rest()))[0];) {
      await this.server.write(batch);
      await this.account.markSent(batch);
      for (const { key } of batch) written.add(key);
    }
    if (!this.#isOver && [...rest()].some(isTooLarge) && !this.#failures) this.onFailure(TOO_LARGE);
  }

  #fail(status: number): void {
    if (this.#isOver) return;
    if (SIGNED_OUT.includes(status)) return this.#signOut(status);
    // Readers who lost the server together should not all come back together.
    const wait = Math.min(RETRY_MS.first * 2 ** this.#failures++, RETRY_MS.most) * (1 + Math.random() / 2);
    this.#clearTimer();
    this.later(wait);
    if (this.#failures === 1) this.onFailure(status);
  }

  #signOut(status: number): void {
    this.stop();
    this.onFailure(status);
  }
}
