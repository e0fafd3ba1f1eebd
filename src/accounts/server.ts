import type { AccountEntry } from '../storage/account.js';

/** Browsers let a page that is closing send 64 kB, and common servers take 100 kB without being asked. */
const MOST_BODY_BYTES = 56_000;
const TIME_LIMIT_MS = 30_000;

export interface AccountOptions {
  /** Where the site answers the two requests. */
  url: string | URL;
  /** Sent with each request, as a CSRF token is. A function is asked each time. */
  headers?: HeadersInit | (() => HeadersInit | Promise<HeadersInit>);
}

/** A request has failed. `status` is that of the reply, or 0 if no usable reply came. */
export class RequestError extends Error {
  constructor(readonly status: number) {
    super(`The account's server answered ${status || 'nothing of use'}`);
  }
}

interface News {
  entries: Record<string, string>;
  last: number;
  more?: boolean;
}

const sizeOf = ({ key, text }: AccountEntry): number => new Blob([key, JSON.stringify(text)]).size + 4;

export const isTooLarge = (entry: AccountEntry): boolean => sizeOf(entry) > MOST_BODY_BYTES;

/** As many of the first entries as one request has room for. */
export function firstBatch(entries: Iterable<AccountEntry>): AccountEntry[] {
  const batch: AccountEntry[] = [];
  let bytes = 0;
  for (const entry of entries) {
    if (isTooLarge(entry)) continue;
    if ((bytes += sizeOf(entry)) > MOST_BODY_BYTES) break;
    batch.push(entry);
  }
  return batch;
}

/** The two requests, for one player. Each names that player, so that the server can refuse it for another reader. */
export class Server {
  constructor(
    private readonly options: AccountOptions,
    private readonly player: string,
  ) {}

  /** Every text that was written after the write numbered `since`, and the number of the last. */
  async read(since: number): Promise<{ texts: string[]; last: number }> {
    const texts: string[] = [];
    for (;;) {
      const reply = await this.#request({ since: String(since) }, {});
      const { entries, last, more } = ((await reply.json().catch(() => undefined)) ?? {}) as Partial<News>;
      if (!entries || !Number.isInteger(last) || last! < 0 || (more && last! <= since))
        throw new RequestError(0);
      // The server has gone back, as when its database is restored, so its numbers no longer mean the same.
      if (last! < since) return this.read(0);
      texts.push(...Object.values(entries));
      if (!more) return { texts, last: last! };
      since = last!;
    }
  }

  async write(entries: readonly AccountEntry[]): Promise<void> {
    const body = JSON.stringify(Object.fromEntries(entries.map(({ key, text }) => [key, text])));
    const reply = await this.#request({}, { method: 'POST', body, keepalive: document.hidden });
    // A page that only looks like success, such as a Wi-Fi portal's, has stored nothing.
    if (reply.status !== 204) throw new RequestError(0);
  }

  async #request(query: Record<string, string>, init: RequestInit): Promise<Response> {
    const { headers: given, url: address } = this.options;
    const url = new URL(address, document.baseURI);
    for (const [name, value] of Object.entries({ player: this.player, ...query }))
      url.searchParams.set(name, value);
    const headers = new Headers(typeof given === 'function' ? await given() : given);
    if (init.body) headers.set('Content-Type', 'application/json');
    const signal = AbortSignal.timeout(TIME_LIMIT_MS);
    const reply = await fetch(url, { ...init, headers, signal, cache: 'no-store', redirect: 'manual' });
    // Many sites send a reader who has signed out to their sign-in page.
    if (reply.type === 'opaqueredirect') throw new RequestError(401);
    if (!reply.ok) throw new RequestError(reply.status);
    return reply;
  }
}
