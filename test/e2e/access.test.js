import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, WINS } from '../support/pages.js';
import { gamePage, venue } from '../support/venue.js';

const url = gamePage('suits="4" deal="1000" storage-key="none"');

/** The position as a screen reader is given it, from Chromium's own accessibility tree. */
async function heardPosition(visit) {
  const { nodes } = await visit.send('Accessibility.getFullAXTree');
  const byId = new Map(nodes.map((node) => [node.nodeId, node]));
  const within = (node) =>
    [node, ...(node.childIds ?? []).flatMap((id) => (byId.has(id) ? within(byId.get(id)) : []))].filter(
      ({ ignored }) => !ignored,
    );
  const withRole = (root, role) => within(root).filter((node) => node.role.value === role);
  const names = within(nodes[0])
    .map((node) => node.name?.value)
    .join('\n');
  const codeOf = ({ name }) =>
    name.value
      .replace('10', 'T')
      .replace(/^(.)\w* of (.)\w+$/, '$1$2')
      .toUpperCase();
  return {
    columns: within(nodes[0])
      .filter(({ name }) => /^Column \d+(,|$)/.test(name?.value))
      .map((column) => ({
        hidden: Number(/(\d) hidden/.exec(column.name.value)?.[1] ?? 0),
        cards: withRole(column, 'option')
          .filter(({ name }) => name.value !== 'Takes any card')
          .map(codeOf),
      })),
    dealsLeft: Number(/Stock, (\d)/.exec(names)[1]),
    runs: Number(/(\d) runs? of 8/.exec(names)[1]),
    score: Number(/Score\n+(?:Score\n+)?\s*([\d,]+)/.exec(names)[1].replace(',', '')),
    cardsNamed: within(nodes[0]).filter(
      (node) =>
        node.role.value !== 'option' &&
        /^\w+ of \w+s$/.test(node.name?.value) &&
        !within(byId.get(node.parentId)).some(({ role }) => role.value === 'option'),
    ).length,
  };
}

test("the position rebuilt from the accessibility tree is the game's state", async () => {
  const visit = await venue.visit(url);
  const { moves } = WINS[4];
  for (let played = 0; played < moves.length; played += 27) {
    const { columns, dealsLeft, runs, score } = await visit.state();
    assert.deepEqual(await heardPosition(visit), { columns, dealsLeft, runs, score, cardsNamed: 0 });
    await visit.play(moves.slice(played, played + 27));
    await visit.run((game) => game.undo() && game.redo());
  }
});

test('cards, targets and the focus stay visible in forced colours', async () => {
  const visit = await venue.visit(url, { ...DESKTOP, forcedColors: 'active' });
  const looks = async () => {
    const shots = [];
    for (const column of [2, 7]) {
      const { x, y } = await visit.pointOf(column, 1);
      shots.push(
        String(await visit.page.screenshot({ clip: { x: x - 56, y: y - 12, width: 112, height: 40 } })),
      );
    }
    return shots;
  };
  const resting = await looks();
  for (const key of ['Tab', 'ArrowRight', 'ArrowRight']) await visit.page.keyboard.press(key);
  const focused = await looks();
  await visit.page.keyboard.press('Enter');
  const held = await looks();
  assert.equal(focused[0] === resting[0], false);
  assert.equal(focused[1] === resting[1], true);
  assert.equal(held[1] === resting[1], false);
});

test('covered spades and clubs differ in shape alone on a phone', async () => {
  const visit = await venue.visit(
    venue.publish(
      `<script type="module" src="spider-solitaire.js"></script><spider-game hidden></spider-game><spider-card rank="7" suit="spades" style="width: 30px"></spider-card>`,
    ),
  );
  const card = visit.page.locator('body > spider-card');
  const strip = async () =>
    String(await visit.page.screenshot({ clip: { ...(await card.boundingBox()), height: 16 } }));
  const spades = await strip();
  await card.evaluate((element) => (element.suit = 'clubs'));
  const colours = await card.evaluate((element) =>
    ['clubs', 'spades', 'clubs'].map(
      (suit) => ((element.suit = suit), getComputedStyle(element.shadowRoot.firstChild).color),
    ),
  );
  assert.equal(new Set(colours).size, 1);
  assert.equal(spades === (await strip()), false);
});
