// A site that keeps each reader's record in their account, and a leaderboard of each daily deal.
//   npm run accounts
// Its sign-in takes any name and no password. It only stands in for your site's own.
import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, writeFileSync, existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { dailyDeal, replayGame } from '../../dist/engine.js';
import { Records } from './records.js';

const HERE = fileURLToPath(new URL('.', import.meta.url));
const DATA = process.env.DATA ?? join(HERE, 'data');
const MOST_BYTES = 60_000;
const HOUR_MS = 3_600_000;
const LONGEST_NAME = 40;
const PAGES = {
  '/': ['index.html', 'text/html; charset=utf-8'],
  '/page.js': ['page.js', 'text/javascript'],
  '/accounts.js': ['../../dist/accounts.js', 'text/javascript'],
  '/leaderboard.js': ['leaderboard.js', 'text/javascript'],
  '/spider-solitaire.js': ['../../dist/spider-solitaire.js', 'text/javascript'],
};

const digestOf = (text) => createHash('sha256').update(text).digest('hex');
const fileOf = (name) => join(DATA, digestOf(name));
const load = (name) => (existsSync(fileOf(name)) ? readFileSync(fileOf(name), 'utf8') : '');

function save(name, text) {
  writeFileSync(`${fileOf(name)}.part`, text);
  renameSync(`${fileOf(name)}.part`, fileOf(name));
}

/** The name is that of the deal, which `dailyDeal` refuses to give for a bad level or date. */
const boardOf = (suits, date) => `board ${suits} ${dailyDeal(suits, date)}`;
const entriesOf = (board) => JSON.parse(load(board) || '[]');

const records = new Records((reader) => fileOf(`record ${reader}`));
/** Each signed-in browser's reader and CSRF token, by its cookie. */
const sessions = new Map();

const signedInAs = (session) => [
  303,
  '',
  { location: '/', 'set-cookie': `session=${session}; HttpOnly; SameSite=Lax` },
];

/** The latest date that has begun anywhere on Earth. */
const latestDate = () => new Date(Date.now() + 14 * HOUR_MS).toISOString().slice(0, 10);

/** Guards a route. A tab that the last reader left open names that reader, and is refused. */
const forReader = (route) => (request) => {
  const { reader, token, query, headers } = request;
  if (!reader) return [401, 'Sign in first.'];
  if (query.get('player') !== reader || headers['x-csrf-token'] !== token)
    return [403, 'That is not for the reader who is signed in.'];
  return route(request);
};

/** Each route gives a status, a body and headers. */
const ROUTES = {
  'POST /sign-in'({ body }) {
    const reader = new URLSearchParams(body).get('name')?.trim().slice(0, LONGEST_NAME).trim() ?? '';
    const session = randomUUID();
    sessions.set(session, { reader, token: randomUUID() });
    return signedInAs(session);
  },

  'POST /sign-out'({ session }) {
    sessions.delete(session);
    return signedInAs('');
  },

  'GET /reader': ({ reader = '', token = '' }) => [200, JSON.stringify({ reader, token })],

  'GET /record': forReader(({ reader, query }) => [
    200,
    JSON.stringify(records.read(reader, Number(query.get('since')))),
    { 'content-type': 'application/json' },
  ]),

  'POST /record': forReader(({ reader, body }) => [records.write(reader, JSON.parse(body))]),

  'GET /leaderboard': ({ query }) => [
    200,
    JSON.stringify(entriesOf(boardOf(Number(query.get('suits')), query.get('date')))),
  ],

  // A replay proves that these cards were won, and in how many moves. It cannot prove that nothing helped.
  'POST /leaderboard': forReader(({ reader, body, query }) => {
    const date = query.get('date');
    if (!/^\d{4}-\d\d-\d\d$/.test(date) || date > latestDate())
      return [400, 'That is not the date of a daily so far.'];
    const { suits, deal, won, score, moveCount } = replayGame(body);
    if (!won || deal !== dailyDeal(suits, date)) return [400, 'That is not a win of that daily.'];
    const board = boardOf(suits, date);
    const entries = [...entriesOf(board), { reader, score, moveCount }].sort((a, b) => b.score - a.score);
    const bests = entries.filter((entry) => entry === entries.find((other) => other.reader === entry.reader));
    save(board, JSON.stringify(bests.slice(0, 100)));
    return [204];
  }),
};

async function answer(request) {
  const { pathname, searchParams: query } = new URL(request.url, 'http://localhost');
  const { headers, method } = request;
  if (PAGES[pathname])
    return [200, readFileSync(join(HERE, PAGES[pathname][0])), { 'content-type': PAGES[pathname][1] }];
  const route = ROUTES[`${method} ${pathname}`];
  if (!route) return [404, 'There is nothing here.'];
  let body = '';
  for await (const chunk of request.setEncoding('utf8')) {
    if ((body += chunk).length > MOST_BYTES) return [413, 'That is too large.'];
  }
  const session = new URLSearchParams(headers.cookie?.replaceAll('; ', '&')).get('session');
  return route({ ...sessions.get(session), session, body, headers, query });
}

mkdirSync(DATA, { recursive: true });
const server = createServer(async (request, response) => {
  // The engine's errors and JSON's name what is wrong with the input.
  const [status, body, headers] = await answer(request).catch((error) =>
    error.code ? [500] : [400, error.message],
  );
  response
    .writeHead(status, {
      'content-type': 'text/plain; charset=utf-8',
      'cache-control': 'no-store',
      ...headers,
    })
    .end(body);
});
server.listen(Number(process.env.PORT ?? 8080), '127.0.0.1', () =>
  console.log(`The example is at http://127.0.0.1:${server.address().port}/`),
);
