import { execFileSync, spawn } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

const PATIENCE_MS = 60_000;

const SET_UP = {
  // With no null sound driver Orca hangs.
  '.config/speech-dispatcher/speechd.conf': 'AudioOutputMethod "libao"\n',
  '.libao': 'default_driver=null\n',
  '.local/share/orca/orca-customizations.py':
    'import orca.debug as d\nd.debugFile.reconfigure(line_buffering=True)\n',
  // No page of Firefox's own may load, or Orca would break off to announce it.
  'profile/user.js': Object.entries({
    'termsofuse.bypassNotification': true,
    'network.dns.disabled': true,
    'browser.aboutwelcome.enabled': false,
    'browser.newtab.preload': false,
    'browser.newtabpage.enabled': false,
    'browser.startup.homepage_override.mstone': 'ignore',
    'datareporting.policy.dataSubmissionEnabled': false,
  })
    .map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`)
    .join(''),
};

/** Orca and Firefox on a page, with a home of their own. It needs a display and a session bus. */
export async function listenTo(url) {
  const home = mkdtempSync(join(tmpdir(), 'spider-orca-'));
  const log = join(home, 'orca.log');
  for (const [path, text] of Object.entries(SET_UP)) {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), text);
  }
  const env = {
    ...process.env,
    HOME: home,
    XDG_RUNTIME_DIR: home,
    GNOME_ACCESSIBILITY: '1',
    GSETTINGS_BACKEND: 'memory',
  };
  const started = [];
  const start = (command, ...options) =>
    started.push(spawn(command, options, { env, stdio: 'ignore', detached: true }));
  const logged = () => (existsSync(log) ? readFileSync(log, 'utf8') : '');
  let lengthAtKey = 0;
  const sinceKey = (pattern) => [...logged().slice(lengthAtKey).matchAll(pattern)].map(([, text]) => text);
  // Orca's own "speech output" lines leave out what it reads of a page that has just loaded.
  const speech = () =>
    sinceKey(/Speaking '<speak>(.*?)<\/speak>/gs)
      .map((phrase) => phrase.replace(/<.*?>/g, '').replace(/\s+/g, ' '))
      .join(' | ');
  const caret = () => sinceKey(/text-caret-moved for \[(.*?)\]/g).at(-1) ?? '';

  async function until(read, patterns) {
    for (const end = Date.now() + PATIENCE_MS; ; await pause(100)) {
      const text = read();
      if (patterns.every((pattern) => pattern.test(text))) return text;
      if (Date.now() > end) throw new Error(`Waited for ${patterns.join(' and ')}, and got: ${text}`);
    }
  }

  /** Waits until all of these have been said, and gives what has been said since the last key. */
  const hear = (...patterns) => until(speech, patterns);

  /** Orca speaks before Firefox has moved its caret. A key can overtake that move, which then takes the focus back. */
  const caretAt = (pattern) => until(caret, [pattern]);

  /** A key drops speech that is still waiting, so each is given the phrases to wait for. */
  function press(key, ...patterns) {
    lengthAtKey = logged().length;
    execFileSync('xdotool', ['key', key], { env });
    return hear(...patterns);
  }

  function stop() {
    for (const { pid } of started) process.kill(-pid, 'SIGKILL');
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  start('openbox');
  start('orca', '--debug-file', log);
  const opened = hear(/reader on/).then(() =>
    start('firefox-esr', '--kiosk', '--profile', join(home, 'profile'), url),
  );
  await opened.catch((error) => {
    stop();
    throw error;
  });
  return { caretAt, hear, press, stop };
}
