import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findProgram } from './chromium.js';
import { DESKTOP, Visit } from './pages.js';
import { freePort } from './server.js';

/** Debian's defaults, with gzip for every type. It logs the bytes of each request and reply, headers included. */
const configuration = (port, upstream) => `
daemon off;
master_process off;
pid nginx.pid;
error_log stderr notice;
events {}
http {
  log_format sizes '$request_method $uri $status $request_length $bytes_sent';
  access_log access.log sizes;
  ${['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`).join(' ')}
  gzip on;
  gzip_types *;
  server {
    listen 127.0.0.1:${port};
    location / { proxy_pass ${upstream}; }
  }
}`;

/** The example in `demo/accounts`, behind nginx. */
export async function startAccountsSite() {
  const folder = mkdtempSync(join(tmpdir(), 'spider-accounts-'));
  const server = spawn(process.execPath, ['demo/accounts/server.js'], {
    env: { ...process.env, DATA: join(folder, 'data'), PORT: '0' },
  });
  const [upstream] = /http:\S+\d/.exec((await once(server.stdout, 'data'))[0]);
  const port = await freePort();
  writeFileSync(join(folder, 'nginx.conf'), configuration(port, upstream));
  let nginx;

  const site = {
    origin: `http://127.0.0.1:${port}`,
    log: join(folder, 'access.log'),
    async comeUp() {
      // Debian leaves /usr/sbin off an ordinary user's PATH.
      nginx = spawn(findProgram('nginx') ?? '/usr/sbin/nginx', [
        '-p',
        folder,
        '-c',
        'nginx.conf',
        '-e',
        'stderr',
      ]);
      // It says its version once it is listening.
      let log = '';
      await new Promise((resolve, reject) => {
        nginx.stderr.on('data', (text) => /nginx\/\d/.test((log += text)) && resolve());
        nginx.on('error', reject).on('close', () => reject(new Error(`nginx stopped:\n${log}`)));
      });
    },
    async goDown() {
      if (nginx.kill()) await once(nginx, 'close');
    },
    async stop() {
      await site.goDown();
      server.kill();
      rmSync(folder, { recursive: true });
    },
  };
  await site.comeUp();
  return site;
}

export async function eventually(isSo) {
  const deadline = Date.now() + 120_000;
  while (!(await isSo())) if (Date.now() > deadline) throw new Error(`Never true: ${isSo}`);
}

/** A visit to the example, whose game joins the page late. `requests` lists those for the record. */
export class Reader extends Visit {
  requests = [];

  constructor(page) {
    super(page);
    page.on('request', (request) => request.url().includes('record') && this.requests.push(request));
  }

  /** The browser's clock starts at `time`, and can be run on. */
  static async arrive(browser, site, { device = DESKTOP, time, name }) {
    const context = await browser.newContext({ ...device, reducedMotion: 'reduce', timezoneId: 'UTC' });
    await context.clock.install({ time });
    const reader = await new Reader(await context.newPage()).goto(site.origin);
    return name ? reader.signIn(name) : reader;
  }

  async goto(url) {
    await (url ? this.page.goto(url) : this.page.reload());
    await this.page.waitForFunction(() => document.querySelector('spider-game')?.state);
    return this;
  }

  async signIn(name) {
    await this.page.getByLabel('Your name').fill(name);
    await this.until('GET', () => this.choose('Sign in'));
    return this;
  }

  async signOut() {
    await Promise.all([this.page.waitForEvent('load'), this.choose('Sign out')]);
    await this.page.waitForFunction(() => document.querySelector('spider-game')?.state);
  }

  /** Does something, and waits for a good reply to a request for the record, and for the game to take it in. */
  async until(method, act) {
    const isWanted = (reply) =>
      reply.url().includes('record') && reply.request().method() === method && reply.ok();
    const [reply] = await Promise.all([this.page.waitForResponse(isWanted), act()]);
    if (method === 'GET') {
      const { last } = await reply.json();
      const readTo = (game) => game[Symbol.for('spider-game.account')].refresh();
      await eventually(async () => (await this.run(readTo)) >= last);
    }
    await this.saved();
  }

  /** A jump, in which each timer fires at most once, so that the database never seems late. */
  async passTime(time) {
    await this.saved();
    await this.page.clock.fastForward(time);
  }

  /** As when the reader turns to another tab, or back to this one. */
  show = (isShown) =>
    this.run((_, isShown) => {
      Object.defineProperty(document, 'hidden', { value: !isShown, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, isShown);

  leave = () => this.until('POST', () => this.show(false));
  comeBack = () => this.until('GET', () => this.show(true));
}
