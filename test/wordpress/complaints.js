import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';

function isWordPressOwn(text, url) {
  // The editor asks for pictures on blocked hosts, and for lists that an author may not see.
  if (text.startsWith('Failed to load resource')) return !url.includes('spider-solitaire');
  // WordPress 7.1's editor says this of its own stylesheet.
  return /^global-styles-\S+ was added to the iframe incorrectly/.test(text);
}

/**
 * Adds to `complaints` each error and warning of a browser context. A deprecation does not name the
 * plugin that caused it, so all count unless they are known to be WordPress's own.
 */
export function noteBrowserComplaints(context, complaints) {
  context.on('weberror', (uncaught) => complaints.push(uncaught.error().stack));
  context.on('console', (message) => {
    if (!['error', 'warning'].includes(message.type())) return;
    const { url } = message.location();
    if (!isWordPressOwn(message.text(), url)) complaints.push(`${message.text()} (${url})`);
  });
}

/** Empties PHP's log, and gives the lines that name the plugin or tell of a call that WordPress frowns on. */
export function takePhpComplaints(root) {
  const path = join(root, 'debug.log');
  const log = readFileSync(path, { encoding: 'utf8', flag: 'a+' });
  truncateSync(path);
  const ours = /spider.?solitaire|<strong>(deprecated|incorrectly)<\/strong>/i;
  return log.split('\n').filter((line) => ours.test(line));
}
