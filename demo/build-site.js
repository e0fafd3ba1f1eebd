import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join, parse } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { TARGETS } from '../browsers.config.js';
import { drawDiagram } from './diagram.js';
import { readManual } from './manual.js';
import { forwardingPages, linkTranslations, playPages } from './play-pages.js';
import { crawlerFiles, describePage, readSiteUrl } from './search-engines.js';

const DEMO = dirname(fileURLToPath(import.meta.url));
const DIST = join(DEMO, '../dist');

/** What is for other sites, apps, crawlers and hosts is not stored for offline play. */
const ONLINE_ONLY =
  /^((frame|404)\.html|assets\/(frame|alone|spider-solitaire\.classic)-|icons\/preview|sitemap|robots|_headers)/;

/** The style by which a pasted tag holds the game's room while its script loads, so that the page does not jump. */
const ROOM = 'display: block; height: min(640px, 90svh)';

const digest = (contents, encoding) => createHash('sha256').update(contents).digest(encoding);
const fingerprint = (contents) => digest(contents, 'hex').slice(0, 10);

/** The name and contents of each file in a folder, in name order. */
async function readFolder(folder, pattern = /./) {
  const names = (await readdir(folder)).filter((name) => pattern.test(name)).sort();
  return Promise.all(names.map(async (name) => [name, await readFile(join(folder, name))]));
}

/** `constants` are the values that the script declares and the build supplies. */
async function bundle(entry, constants = {}) {
  const { outputFiles } = await build({
    entryPoints: [join(DEMO, entry)],
    define: Object.fromEntries(Object.entries(constants).map(([key, value]) => [key, JSON.stringify(value)])),
    bundle: true,
    minify: true,
    external: ['*.svg'],
    target: TARGETS,
    write: false,
  });
  return outputFiles[0].text;
}

/** Replaces each `{{command argument}}` in a page. */
const fill = (template, commands) =>
  String(template).replace(/\{\{\s*(\w+)\s*(.*?)\s*\}\}/gs, (_, command, argument) => {
    const text = commands[command]?.(argument);
    if (text === undefined) throw new Error(`A page asks for the unknown {{${command} ${argument}}}`);
    return fill(text, commands);
  });

const REVISION = /revision-[\da-f]{10}/;
/** It goes last, so that a page which was cut short in an upload has none. */
const withRevision = (page) =>
  page.replace('</body>', `<template id="revision-${fingerprint(page)}"></template></body>`);

function linkLanguage(file) {
  const language = parse(file).name;
  const name = new Intl.DisplayNames('en', { type: 'language' }).of(language);
  return `<li><a href="downloads/languages/${file}" download>${name} <code>${file}</code></a></li>`;
}

/** The pages and all that they load, by path. */
async function makePages(downloads, languages, siteUrl) {
  const files = new Map();
  const assets = new Map();
  // An asset is named after its contents, so a page can only ever load the files of its own release.
  const addAsset = (file, contents) => {
    const { name, ext } = parse(file);
    assets.set(file, `assets/${name}-${fingerprint(contents)}${ext}`);
    files.set(assets.get(file), contents);
    return assets.get(file);
  };

  for (const script of ['spider-solitaire.js', 'spider-solitaire.classic.js'])
    addAsset(script, downloads.get(script));
  const LANGUAGE_FILES = Object.fromEntries(
    languages.map(([file, contents]) => [parse(file).name, addAsset(file, contents)]),
  );
  for (const sheet of ['site.css', 'alone.css', 'puzzles.css'])
    addAsset(sheet, await bundle(`styles/${sheet}`));
  for (const page of ['home', 'themes', 'embed', 'puzzles', 'frame', 'strategy']) {
    addAsset(
      `${page}.js`,
      await bundle(`scripts/${page}.ts`, { LANGUAGE_FILES, ROOM, SITE_URL: siteUrl ?? '' }),
    );
  }
  for (const [name, icon] of await readFolder(join(DEMO, 'icons'), /\.(svg|png|jpg)$/)) {
    files.set(`icons/${name}`, icon);
  }
  for (const name of ['manifest.webmanifest', '_headers']) files.set(name, await readFile(join(DEMO, name)));

  const translated = Object.keys(LANGUAGE_FILES);
  const parts = new Map(await readFolder(join(DEMO, 'parts')));
  const commands = {
    asset: (name) => assets.get(name),
    part: (name) => parts.get(`${name}.html`),
    address: (path) => (siteUrl ?? '') + path,
    // For a snippet: without the site's address, a file is expected beside the page that it is pasted into.
    download: (path) => (siteUrl ? `${siteUrl}downloads/${path}` : parse(path).base),
    root: () => (siteUrl ? new URL(siteUrl).pathname : '/'),
    room: () => ROOM,
    translations: () => linkTranslations('one-suit', translated),
    diagram: drawDiagram,
    languages: () => languages.map(([file]) => linkLanguage(file)).join(''),
  };
  const pages = [
    ...(await readFolder(join(DEMO, 'pages'))).map(([name, page]) => ({ name, page })),
    ...(await playPages(['en', ...translated])),
    ...forwardingPages(translated),
  ].map((made) => ({ ...made, page: fill(made.page, commands) }));
  for (const made of pages) files.set(made.name, withRevision(describePage(made, siteUrl)));
  for (const [name, file] of crawlerFiles(pages, siteUrl)) files.set(name, file);
  return files;
}

async function makeWorker(release) {
  const FILES = Object.fromEntries(
    [...release].map(([path, file]) => [
      path,
      path.endsWith('.html') ? REVISION.exec(file)[0] : `sha256-${digest(file, 'base64')}`,
    ]),
  );
  const source = 'worker/service-worker.ts';
  const RELEASE = fingerprint(JSON.stringify(FILES) + (await readFile(join(DEMO, source))));
  return bundle(source, { FILES, RELEASE });
}

/** Old assets go last, so that a site which is being served is never without its files. */
async function writeSite(outdir, site) {
  for (const [path, contents] of site) {
    await mkdir(dirname(join(outdir, path)), { recursive: true });
    await writeFile(join(outdir, path), contents);
  }
  for (const folder of ['', 'assets/', 'icons/', 'downloads/languages/']) {
    for (const entry of await readdir(join(outdir, folder), { withFileTypes: true })) {
      const path = folder + entry.name;
      if (entry.isFile() && !site.has(path)) await rm(join(outdir, path), { force: true });
    }
  }
}

/** Builds the site into `outdir`, around the game that has been built into `dist`. */
export async function buildSite(outdir = join(DIST, 'site'), dist = DIST, address = process.env.SITE_URL) {
  const downloads = new Map(await readFolder(dist, /\.(js|zip)$/));
  for (const [name, page] of await readManual()) downloads.set(name, page);
  const languages = await readFolder(join(dist, 'languages'), /\.js$/);
  const pages = await makePages(downloads, languages, readSiteUrl(address));
  const release = new Map([...pages].filter(([path]) => !ONLINE_ONLY.test(path)));

  const site = new Map([
    ...pages,
    ...[...downloads].map(([name, file]) => [`downloads/${name}`, file]),
    ...languages.map(([name, script]) => [`downloads/languages/${name}`, script]),
    ['service-worker.js', await makeWorker(release)],
  ]);
  await writeSite(outdir, site);
}
