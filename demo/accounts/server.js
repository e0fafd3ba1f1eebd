// A site that keeps each reader's record in their account, and a leaderboard of each daily deal.
//   npm run accounts
// Its sign-in takes any name and no password. It only stands in for your site's own.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, writeFileSync, existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { dailyDeal, replayGame } from '../../dist/engine.js';

const HERE = fileURLToPath(new URL('.', import.meta.url));
const DATA = process.env.DATA ?? join(HERE, 'data');
const MOST_BYTES = 20_000_000;
const LONGEST_NAME = 40;
const PAGES = {
  '/': ['index.html', 'text/html; charset=utf-8'],
  '/sync.js': ['sync.js', 'text/javascript'],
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

/** Each route is given the reader's name, and gives a status, a body and headers. */
const ROUTES = {
  'POST /sign-in'({ body }) {
    const name = new URLSearchParams(body).get('name')?.trim().slice(0, LONGEST_NAME) ?? '';
    const cookie = `${new URLSearchParams({ reader: name })}; HttpOnly; SameSite=Lax`;
    return [303, '', { location: '/', 'set-cookie': cookie }];
  },

  'GET /reader': ({ reader = '' }) => [200, reader, { 'cache-control': 'no-store' }],

  'GET /record'({ reader }) {
    if (!reader) return [401, 'Sign in first.'];
    const text = load(`record ${reader}`);
    return [text ? 200 : 204, text, { etag: `"${digestOf(text)}"`, 'cache-control': 'no-store' }];
  },

  // The game does the merging. The server only refuses a record that has not seen the one that it holds.
  'PUT /record'({ reader, body, headers }) {
    if (!reader) return [401, 'Sign in first.'];
    if (headers['if-match'] !== `"${digestOf(load(`record ${reader}`))}"`)
      return [412, 'The record has changed.'];
    if (JSON.parse(body)?.kind !== 'spider-solitaire-backup') return [400, 'That is not a backup.'];
    save(`record ${reader}`, body);
    return [204];
  },

  'GET /leaderboard': ({ query }) => [
    200,
    JSON.stringify(entriesOf(boardOf(Number(query.get('suits')), query.get('date')))),
  ],

  // A replay proves that these cards were won, and in how many moves. It cannot prove that nothing helped.
  'POST /leaderboard'({ reader, body, query }) {
    if (!reader) return [401, 'Sign in first.'];
    const { suits, deal, won, score, moveCount } = replayGame(body);
    if (!won || deal !== dailyDeal(suits, query.get('date')))
      return [400, 'That is not a win of that daily.'];
    const board = boardOf(suits, query.get('date'));
    const entries = [...entriesOf(board), { reader, score, moveCount }].sort((a, b) => b.score - a.score);
    const bests = entries.filter((entry) => entry === entries.find((other) => other.reader === entry.reader));
    save(board, JSON.stringify(bests.slice(0, 100)));
    return [204];
  },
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
  const reader = new URLSearchParams(headers.cookie?.replaceAll('; ', '&'))
    .get('reader')
    ?.slice(0, LONGEST_NAME);
  return route({ reader, body, headers, query });
}

mkdirSync(DATA, { recursive: true });
const server = createServer(async (request, response) => {
  // The engine's errors and JSON's name what is wrong with the input.
  const [status, body, headers] = await answer(request).catch((error) =>
    error.code ? [500] : [400, error.message],
  );
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8', ...headers }).end(body);
});
server.listen(Number(process.env.PORT ?? 8080), '127.0.0.1', () =>
  console.log(`The example is at http://127.0.0.1:${server.address().port}/`),
);
