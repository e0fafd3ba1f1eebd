import { expect, fixtureSync, nextFrame } from '@open-wc/testing';
import { SpiderGame } from '../../src/index.ts';
import { lineAlong } from '../support/games.js';
import { mountMarkup, mouseDown, mouseUp, moveMouse, pointOn, press, until } from '../support/mount.js';

const GAME =
  '<spider-game storage-key="none" suits="2" deal="617" style="height: 420px; --spider-motion: 0s"></spider-game>';
const within = (opening, closing = '</div>', position) => mountMarkup(opening + GAME + closing, position);
const box = (element) => element.getBoundingClientRect();

describe('a page that', () => {
  it('moves the element keeps the game, playable', async () => {
    const seat = await within('<div>', '<div></div></div>', { line: lineAlong(2, 1) });
    seat.game.nextSibling.append(seat.game);
    expect(seat.game.state.moveCount).to.equal(1);
    await seat.drag(seat.card(8), 4);
    expect(seat.game.exportGame()).to.equal(lineAlong(2, 2));
  });

  it('removes the element stops its clock, its keys and its search', async () => {
    const seat = await within('<div>', '</div>', { line: lineAlong(2, 9) });
    seat.game.hotkeys = 'page';
    const verdict = seat.game.solve();
    seat.game.remove();
    await press(' ');
    expect([await verdict, seat.controller.clock.running, seat.game.state.moveCount]).to.eql([
      { outcome: 'unknown' },
      false,
      9,
    ]);
  });

  it('sets properties before the script loads has them apply', async () => {
    const game = document.implementation.createHTMLDocument().createElement('spider-game');
    Object.assign(game, { suits: 4, deal: 1000, storageKey: 'none', theme: 'dark' });
    expect(game).to.not.be.instanceOf(SpiderGame);
    fixtureSync('<div></div>').append(game);
    await game.ready;
    expect([game.state.suits, game.state.deal, game.getAttribute('theme')]).to.eql([4, 1000, 'dark']);
  });

  for (const [opening, closing] of [
    ['<details>', '</details>'],
    ['<dialog style="width: 700px">', '</dialog>'],
  ]) {
    it(`hides it in ${opening.match(/\w+/)} has it laid out when shown`, async () => {
      const seat = await within(opening, closing, { line: lineAlong(4, 60) });
      seat.game.parentNode.open = true;
      await nextFrame();
      await nextFrame();
      await seat.expectInPlace();
      expect(box(seat.card(0)).width).to.be.above(40);
      seat.game.hidden = true;
      expect(box(seat.game).height).to.equal(0);
    });
  }

  for (const transform of ['scale(0.6)', 'translate(30px, 40px) rotate(8deg) scale(0.8, 0.7)']) {
    it(`applies ${transform} keeps the dragged card under the pointer`, async () => {
      const seat = await within(`<div style="transform: ${transform}">`);
      const card = seat.card(8);
      const centre = (element) =>
        [box(element).x + box(element).width / 2, box(element).y + box(element).height / 2].map(Math.round);
      const target = centre(seat.card(3));
      await mouseDown(centre(card));
      await moveMouse(target);
      centre(card).forEach((value, axis) => expect(value).to.be.closeTo(target[axis], 2));
      await mouseUp();
      expect(seat.game.exportGame()).to.equal(lineAlong(2, 1));
    });
  }

  it('shifts its layout in the middle of a drag keeps the card under the pointer', async () => {
    const seat = await within('<div>');
    const card = seat.card(8);
    await seat.carry(card, 5);
    seat.game.parentNode.style.translate = '15px 60px';
    const target = pointOn(seat.card(3));
    await moveMouse(target);
    pointOn(card).forEach((value, axis) => expect(value).to.be.closeTo(target[axis], 2));
    await mouseUp();
    expect(seat.game.exportGame()).to.equal(lineAlong(2, 1));
  });

  it('is scrolled by touch is held only by movable cards', async () => {
    const seat = await within('<div>', '</div>', { line: lineAlong(2, 55) });
    const holding = seat.all('*').filter((element) => getComputedStyle(element).touchAction === 'none');
    expect(holding).to.eql(seat.all('[data-movable]')).and.not.be.empty;
  });

  it('has its own font size and resets changes nothing inside', async () => {
    const measure = (seat) =>
      seat
        .all('.status span, .toolbar span, spider-card')
        .map((element) => [element.offsetWidth, element.offsetHeight, element.offsetTop]);
    const seat = await within('<div style="width: 700px">');
    const before = measure(seat);
    fixtureSync(
      '<style>html { font-size: 62.5% } * { margin: 0; padding: 0; box-sizing: content-box; font: italic 30px/3 serif; letter-spacing: 4px; text-transform: uppercase; text-indent: 9px; text-align: right }</style>',
    );
    await nextFrame();
    expect(measure(seat)).to.eql(before);
  });

  it('is right to left mirrors the table but not the faces', async () => {
    const seat = await within('<div dir="rtl">');
    const card = seat.card(0);
    expect(box(card).left).to.be.above(box(seat.card(9)).left);
    expect(box(card.shadowRoot.querySelector('.rank')).left - box(card).left).to.be.below(10);
    await seat.drag(seat.card(8), 3);
    expect(seat.game.exportGame()).to.equal(lineAlong(2, 1));
  });

  it('has it inside a form is never submitted', async () => {
    const seat = await within('<form>', '</form>');
    let submitted = 0;
    seat.game.parentNode.addEventListener('submit', (event) => (submitted++, event.preventDefault()));
    await seat.choose('Stock', 'Undo', 'New');
    seat.find('dialog input').focus();
    await press('7', 'Enter');
    expect([submitted, seat.game.state.deal]).to.eql([0, 7]);
  });

  it('has focus and scroll of its own keeps both while the game loads', async () => {
    const field = fixtureSync('<div style="height: 200vh"><input /></div>').firstChild;
    field.focus();
    const seat = await within('<div>');
    await seat.game.newGame();
    await until(() => seat.spoken);
    expect([document.activeElement, scrollY]).to.eql([field, 0]);
  });
});
