const OPENING = /[\s\p{Cf}"'`“”„‘’«»「<([]/u;
const CLOSING = /[\s\p{Cf}"'`“”‘’«»」>)\].,;:!?。]/u;

/** Text without the quotes and the closing stop that it picks up in a message, and in plain lower case. */
export function unwrap(typed: string): string {
  const text = typed.normalize('NFKC').toLowerCase();
  let start = 0;
  let end = text.length;
  while (start < end && OPENING.test(text.charAt(start))) start++;
  while (start < end && CLOSING.test(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}
