import { execFileSync, spawn } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { findProgram, isRoot } from '../support/chromium.js';
import { freePort } from '../support/server.js';

/** A folder that `.ci/fetch-wordpress` filled, or else the machine's own packages. */
const WORDPRESS = resolve(process.env.WORDPRESS_PACKAGES ?? '/', 'usr/share/wordpress');
export const PASSWORD = 'only-for-this-test';

const configuration = (socket, origin) => `<?php
define('DB_NAME', 'wordpress');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_HOST', 'localhost:${socket}');
define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', '${origin}');
define('WP_SITEURL', '${origin}');
define('WP_HTTP_BLOCK_EXTERNAL', true);
define('DISABLE_WP_CRON', true);
define('FS_METHOD', 'direct');
define('WP_DEBUG', true);
define('WP_DEBUG_DISPLAY', false);
define('WP_DEBUG_LOG', __DIR__ . '/debug.log');
$table_prefix = 'wp_';
defined('ABSPATH') || define('ABSPATH', __DIR__ . '/');
require ABSPATH . 'wp-settings.php';`;

const INSTALL = `
define('WP_INSTALLING', true);
function wp_mail() {}
require 'wp-load.php';
require 'wp-admin/includes/upgrade.php';
wp_install('Test site', 'admin', 'admin@example.com', false, '', '${PASSWORD}');
update_option('show_avatars', 0);
update_option('permalink_structure', '');
wp_insert_user(['user_login' => 'author', 'user_pass' => '${PASSWORD}', 'role' => 'author']);`;

/** Starts a server in a process group of its own, and waits for it to say that it is ready. */
function startServer(stops, readyLine, program, args, env) {
  const server = spawn(program, args, {
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
    env: { ...process.env, ...env },
  });
  const closed = new Promise((resolve) => server.on('close', resolve));
  const kill = () => server.pid && server.exitCode === null && process.kill(-server.pid, 'SIGKILL');
  process.once('exit', kill);
  stops.unshift(() => {
    process.off('exit', kill);
    kill();
    return closed;
  });
  let log = '';
  return new Promise((resolve, reject) => {
    server.stderr.on('data', (text) => readyLine.test((log += text)) && resolve());
    server.on('error', reject).on('close', () => reject(new Error(`${program} stopped:\n${log}`)));
  });
}

async function startDatabase(stops, folder) {
  const socket = join(folder, 'database.sock');
  const common = [
    '--no-defaults',
    `--datadir=${join(folder, 'database')}`,
    ...(isRoot ? ['--user=root'] : []),
  ];
  execFileSync('mariadb-install-db', [...common, '--auth-root-authentication-method=normal'], {
    stdio: 'pipe',
  });
  // Debian leaves /usr/sbin off an ordinary user's PATH.
  const program = findProgram('mariadbd') ?? '/usr/sbin/mariadbd';
  await startServer(stops, /ready for connections/, program, [
    ...common,
    `--socket=${socket}`,
    '--skip-networking',
  ]);
  execFileSync('mariadb', [
    '--no-defaults',
    `--socket=${socket}`,
    '-uroot',
    '-e',
    'CREATE DATABASE wordpress',
  ]);
  return socket;
}

/** A new WordPress in a temporary folder, with the users `admin` and `author` and no plugin. */
export async function startWordPress() {
  if (!existsSync(WORDPRESS))
    throw new Error(`There is no ${WORDPRESS}. docs/wordpress.md says what the tests need.`);
  // The servers are in groups of their own, which Ctrl-C does not reach.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
  const folder = mkdtempSync(join(tmpdir(), 'spider-wordpress-'));
  const root = join(folder, 'site');
  const stops = [() => rmSync(folder, { recursive: true, force: true })];
  const stop = async () => {
    for (const stopOne of stops) await stopOne();
  };
  const run = (code, ...args) =>
    execFileSync('php', ['-r', code, '--', ...args], { cwd: root, encoding: 'utf8' });

  try {
    // Debian's tree is full of links.
    execFileSync('cp', ['-rL', WORDPRESS, root]);
    const address = `127.0.0.1:${await freePort()}`;
    const origin = `http://${address}`;
    writeFileSync(join(root, 'wp-config.php'), configuration(await startDatabase(stops, folder), origin));
    run(INSTALL);
    await startServer(stops, /started/, 'php', ['-q', '-S', address, '-t', root], {
      PHP_CLI_SERVER_WORKERS: '2',
    });
    return {
      origin,
      root,
      version: run(`require 'wp-includes/version.php'; echo $wp_version;`),
      stop,
      /** Runs PHP inside WordPress, with `args` as `$argv[1]` and on, and gives what it prints. */
      php: (code, ...args) => run(`require 'wp-load.php'; ${code}`, ...args),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
