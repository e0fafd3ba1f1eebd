import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { zipSync } from 'fflate';

const PLUGIN = 'src/wordpress/plugin';
/** A zip holds local time, so a local date gives the same bytes in every time zone. */
const FIXED_DATE = new Date(2026, 0, 1, 12);

const readText = async (path) => (await readFile(path, 'utf8')).replaceAll('\r\n', '\n');

/** Read from the game's stylesheet, so that the space which the plugin holds for it cannot drift. */
async function naturalHeight() {
  const height = /\.sizer \{[^}]*?\sheight: ([^;]+);/.exec(await readText('src/elements/styles/layout.css'));
  if (!height) throw new Error('The plugin needs the height of .sizer in layout.css');
  return height[1].replace(/\s+/g, ' ');
}

/** The bytes of the plugin's zip. `scripts` maps paths within the plugin to their built text. */
export async function zipPlugin(scripts) {
  const { version } = JSON.parse(await readText('package.json'));
  const digestOf = (text) => createHash('sha256').update(text).digest('hex').slice(0, 12);
  const digests = Object.entries(scripts)
    .map(([path, text]) => `'${path}' => '${digestOf(text)}'`)
    .join(', ');
  const blanks = { version, digests, naturalHeight: await naturalHeight() };
  const files = {
    ...scripts,
    'LICENSE.txt': await readText('LICENSE'),
    'LICENSE-idb-keyval.txt': await readText('node_modules/idb-keyval/LICENCE'),
  };
  for (const name of await readdir(PLUGIN)) {
    if (!/\.(php|json|txt)$/.test(name)) continue;
    files[name] = (await readText(`${PLUGIN}/${name}`)).replace(/\{\{(\w+)\}\}/g, (_, key) => blanks[key]);
  }
  const entries = Object.keys(files)
    .sort()
    .map((name) => [`spider-solitaire/${name}`, Buffer.from(files[name])]);
  return zipSync(Object.fromEntries(entries), { level: 9, mtime: FIXED_DATE });
}
