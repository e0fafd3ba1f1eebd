import { readFile } from 'node:fs/promises';
import { posix } from 'node:path';

const ROOT = new URL('..', import.meta.url);
const LINK = /(!?)\[([^\]]+)\]\(([^)#:]+)(#[^)]*)?\)/g;

/** Where a file of the project is among the site's downloads, which are all in one folder. */
const downloadOf = (path) => (path.startsWith('dist/') ? path.slice('dist/'.length) : posix.basename(path));

/** The reference, and every file that can be reached from it by links, by their names as downloads. */
export async function readManual() {
  const files = new Map();
  const wanted = new Set(['docs/reference.md', 'CHANGELOG.md']);
  for (const path of wanted) {
    const contents = await readFile(new URL(path, ROOT));
    const follow = (link, picture, text, target, anchor = '') => {
      const linked = posix.join(posix.dirname(path), target);
      // A folder cannot be downloaded.
      if (linked.endsWith('/')) return text;
      if (!linked.startsWith('dist/')) wanted.add(linked);
      return `${picture}[${text}](${downloadOf(linked)}${anchor})`;
    };
    files.set(downloadOf(path), path.endsWith('.md') ? String(contents).replace(LINK, follow) : contents);
  }
  return files;
}
