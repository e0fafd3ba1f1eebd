// The server's side of keeping records: one table, in which a row has a reader, a key, a text and a number.
// Here each reader's rows are a file, to which writes are added. The latest row of a key stands.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';

const ROWS_IN_A_REPLY = 50;
const MOST_BYTES_OF_A_READER = 50_000_000;
const isEntry = ([key, text]) => /^[a-z0-9]{1,32}$/.test(key) && typeof text === 'string';

export class Records {
  #readers = new Map();

  constructor(fileOf) {
    this.fileOf = fileOf;
  }

  /** The reply to `GET`: what has been written since a number. */
  read(reader, since) {
    const { rows, highest } = this.#of(reader);
    const news = [...rows.values()].filter(({ number }) => number > since).slice(0, ROWS_IN_A_REPLY);
    const last = news.at(-1)?.number ?? highest;
    return {
      entries: Object.fromEntries(news.map(({ key, text }) => [key, text])),
      last,
      more: last < highest,
    };
  }

  /** Stores the body of a `POST`, and gives the status to answer with. */
  write(reader, body) {
    const entries = Object.entries(body ?? {});
    if (!entries.every(isEntry)) return 400;
    const record = this.#of(reader);
    const added = entries.map((entry) => `${JSON.stringify(entry)}\n`).join('');
    const kept = [...record.rows.values()].reduce((bytes, { text }) => bytes + text.length, 0);
    if (kept + added.length > MOST_BYTES_OF_A_READER) return 413;
    appendFileSync(this.fileOf(reader), added);
    for (const entry of entries) put(record, entry);
    return 204;
  }

  #of(reader) {
    if (!this.#readers.has(reader)) {
      const [record, file] = [{ rows: new Map(), highest: 0 }, this.fileOf(reader)];
      const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : [];
      for (const line of lines) put(record, JSON.parse(line));
      this.#readers.set(reader, record);
    }
    return this.#readers.get(reader);
  }
}

/** A map keeps the order in which its keys were added, so the rows stay in the order of their numbers. */
function put(record, [key, text]) {
  record.rows.delete(key);
  record.rows.set(key, { key, text, number: ++record.highest });
}
