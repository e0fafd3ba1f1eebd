/** Aborts when either does. Safari has `AbortSignal.any` only from 17.4. */
export function either(first: AbortSignal, second: AbortSignal): AbortSignal {
  const both = new AbortController();
  for (const signal of [first, second]) {
    if (signal.aborted) both.abort();
    signal.addEventListener('abort', () => both.abort(), { signal: both.signal });
  }
  return both.signal;
}

/** A search that is cancelled rejects, and this is where that stops. */
export async function unlessCancelled<Result>(
  signal: AbortSignal,
  search: (signal: AbortSignal) => Promise<Result>,
): Promise<Result | 'cancelled'> {
  try {
    return await search(signal);
  } catch (error) {
    if (signal.aborted) return 'cancelled';
    throw error;
  }
}
