// Redraws the link preview and the README's picture from the built game: node demo/pictures.js
import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { GAMES, movesIn, openVenue, pageOf, PHONE, SCRIPT, winningLineOf } from '../test/support/pages.js';

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));
const venue = await openVenue();
const play = (attributes, device) =>
  venue.visit(venue.publish(pageOf(`<spider-game ${attributes}></spider-game>`)), device);

async function blankPage(width, height, body) {
  const page = await venue.browser.newPage({ viewport: { width, height } });
  await page.goto(
    venue.publish(
      pageOf(body, `${SCRIPT}<style>body { margin: 0; height: 100vh; overflow: hidden }</style>`),
    ),
  );
  return page;
}

async function drawLinkPreview() {
  const faces = [
    'face-down',
    'rank="J" suit="clubs"',
    'rank="Q" suit="hearts"',
    'rank="K" suit="spades"',
    'rank="A" suit="spades"',
  ];
  const cards = faces.map(
    (face, index) =>
      `<spider-card ${face} style="position: absolute; left: 770px; top: 140px; width: 230px; transform-origin: 50% 150%; rotate: ${(index - 2) * 11}deg"></spider-card>`,
  );
  const page = await blankPage(
    1200,
    630,
    `<div style="height: 100%; padding: 160px 64px; box-sizing: border-box; background: radial-gradient(at 70% 40%, #1c7a52, #0a3a26); color: #f6f3e7; font: 92px / 1.05 Georgia, serif">
      Spider<br>Solitaire<p style="color: #ffd166; font-size: 34px">A new deal every day</p></div>${cards.join('')}`,
  );
  await page.screenshot({ path: beside('icons/preview.jpg'), quality: 88 });
}

async function reviewOnDesktop() {
  const visit = await play('suits="2" deal="8"', { viewport: { width: 1180, height: 844 } });
  await visit.play(movesIn(GAMES.careless));
  await visit.choose('Review');
  await visit.settled();
  return visit.page.screenshot();
}

async function dailyOnPhone() {
  const visit = await play('deal="daily" theme="dark"', PHONE);
  await visit.page.clock.install({ time: new Date(2027, 0, 14, 9) });
  for (const date of [2, 3, 4, 6, 7, 9, 10, 11, 12, 13]) {
    await visit.run((game, deal) => game.newGame({ deal }), `2027-01-${date}`);
    await visit.play(winningLineOf(1, (await visit.state()).deal));
  }
  await visit.run((game) => game.newGame({ deal: 'daily' }).then(() => game.dealStock()));
  await visit.choose('Menu', 'Daily deals');
  await visit.button('Under way').waitFor();
  return visit.page.screenshot();
}

async function drawReadmePicture() {
  const shots = [await reviewOnDesktop(), await dailyOnPhone()];
  const images = shots.map(
    (png) => `<img src="data:image/png;base64,${png.toString('base64')}" style="border-radius: 14px">`,
  );
  const page = await blankPage(1594, 844, `<div style="display: flex; gap: 24px">${images.join('')}</div>`);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setDefaultBackgroundColorOverride', { color: { r: 0, g: 0, b: 0, a: 0 } });
  const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 85 });
  await writeFile(beside('../docs/screenshot.webp'), Buffer.from(data, 'base64'));
}

await drawLinkPreview();
await drawReadmePicture();
await venue.close();
