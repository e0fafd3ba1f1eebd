declare const self: ServiceWorkerGlobalScope;
/** From the build: a name for this release, and for each of its files the integrity hash, or a page's revision. */
declare const RELEASE: string;
declare const FILES: Record<string, string>;

const { scope } = self.registration;
// Caches belong to the whole origin, which may hold other apps and other copies of this site.
const PREFIX = `spider-solitaire ${scope} `;
const CACHE = PREFIX + RELEASE;

const ownCaches = async (): Promise<string[]> =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** A host may rewrite a page as it serves it, so a page is known by the revision that it names and not by a hash. */
async function fetchChecked(path: string, proof: string, cache: RequestCache): Promise<Response> {
  const isPage = path.endsWith('.html');
  const response = await fetch(scope + path, { integrity: isPage ? '' : proof, cache });
  const body = await response.blob();
  if (isPage && !(await body.text()).includes(proof)) throw new Error(`${path} is of another release`);
  // A copy, because a page cannot be answered with a response that was redirected.
  return new Response(body, { headers: response.headers });
}

/** The HTTP cache saves a second download, and the check catches it when it is stale. */
const download = (path: string, proof: string): Promise<Response> =>
  fetchChecked(path, proof, 'default').catch(() => fetchChecked(path, proof, 'reload'));

/** All or nothing: a missing or different file fails it, and the browser tries again on a later visit. */
async function storeRelease(): Promise<void> {
  const downloads = await Promise.all(
    Object.entries(FILES).map(async ([path, hash]) => [scope + path, await download(path, hash)] as const),
  );
  // Caches are listed oldest first, so a release that comes back must be made anew.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  try {
    for (const [url, response] of downloads) await cache.put(url, response);
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

/** The release before this one stays, for a page of it that is still loading. */
async function dropOldReleases(): Promise<void> {
  const others = (await ownCaches()).filter((name) => name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

async function answerAsset(request: Request): Promise<Response> {
  for (const cacheName of await ownCaches()) {
    const stored = await caches.match(request.url, { cacheName, ignoreVary: true });
    if (stored) return stored;
  }
  return fetch(request);
}

async function answerFile(event: FetchEvent, path: string): Promise<Response> {
  const stored = await caches.match(scope + path, { cacheName: CACHE, ignoreVary: true });
  if (stored) return stored;
  // Something else on the origin has cleared the cache.
  if (event.request.mode === 'navigate') event.waitUntil(storeRelease().catch(() => undefined));
  return fetch(event.request);
}

// An open page is never reloaded, so it plays on in its own release. The next page to open gets this one.
self.addEventListener('install', (event) => event.waitUntil(storeRelease().then(() => self.skipWaiting())));

self.addEventListener('activate', (event) => event.waitUntil(dropOldReleases()));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, '') || 'index.html';
  // Some hosts drop ".html" from addresses.
  const file = [path, `${path}.html`].find((name) => Object.hasOwn(FILES, name));
  if (path.startsWith('assets/')) event.respondWith(answerAsset(request).catch(() => fetch(request)));
  else if (file) event.respondWith(answerFile(event, file).catch(() => fetch(request)));
});

export {};
