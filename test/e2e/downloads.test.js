import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { DIST } from '../support/server.js';

const DOWNLOADS = join(DIST, 'site/downloads');

test('the site’s downloads have every file that its guide or its manual links', () => {
  const linksIn = (path, pattern) =>
    [...readFileSync(join(DOWNLOADS, path), 'utf8').matchAll(pattern)].map(([, link]) => link);
  const pages = readdirSync(DOWNLOADS).filter((name) => name.endsWith('.md'));
  const links = [
    ...linksIn('../embed.html', /"downloads\/([^"]+)"/g),
    ...pages.flatMap((page) => linksIn(page, /\]\(([^)#:]+)[)#]/g)),
  ];
  for (const name of ['engine.js', 'accounts.js', 'accounts.md', 'saved-data.md'])
    assert.ok(links.includes(name), name);
  assert.deepEqual(
    links.filter((link) => !existsSync(join(DOWNLOADS, link))),
    [],
  );
});
