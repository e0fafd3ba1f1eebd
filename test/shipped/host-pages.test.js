import { expect, fixtureSync, nextFrame } from '@open-wc/testing';
import { lineAlong } from '../support/games.js';
import {
  click,
  mouseDown,
  mouseUp,
  moveMouse,
  passTime,
  pointOn,
  press,
  record,
  Seat,
  sitAt,
  SpiderGame,
} from '../support/shipped.js';

const GAME =
  '<spider-game storage-key="none" suits="2" deal="617" style="height: 420px; --spider-motion: 0s"></spider-game>';
const within = (opening, closing = '</div>', position) => sitAt(opening + GAME + closing, position);
const box = (element) => element.getBoundingClientRect();

describe('a page that', () => {
  it('moves the element keeps the game, playable', async () => {
    const seat = await within('<div>', '<div></div></div>', { line: lineAlong(2, 1) });
    seat.game.nextSibling.append(seat.game);
    expect(seat.game.state.moveCount).to.equal(1);
    await seat.drag(seat.card(8), 4);
    expect(seat.game.exportGame()).to.equal(lineAlong(2, 2));
  });

  it('removes the element gets its keys back', async () => {
    const seat = await within('<div>');
    seat.game.hotkeys = 'page';
    await press(' ');
    expect(seat.game.state.moveCount).to.equal(1);
    const keys = record('keydown');
    seat.game.remove();
    await press(' ');
    expect(keys.map(({ defaultPrevented }) => defaultPrevented)).to.eql([false]);
    expect(seat.game.state.moveCount).to.equal(1);
  });

  it('removes the element ends its search', async () => {
    const seat = await within('<div>', '</div>', { line: lineAlong(2, 9) });
    const verdict = seat.game.solve();
    seat.game.remove();
    expect(await verdict).to.eql({ outcome: 'unknown' });
  });

  const WAYS_TO_HIDE = {
    removes: (game) => game.remove(),
    'hides the panel of': (game) => (game.parentNode.hidden = true),
    'closes the details round': (game) => (game.parentNode.open = false),
    'takes the visibility from': (game) => (game.parentNode.style.visibility = 'hidden'),
  };
  for (const [way, hide] of Object.entries(WAYS_TO_HIDE)) {
    it(`${way} the element rests its clock`, async () => {
      const seat = await within('<details open>', '</details>', { line: lineAlong(2, 9) });
      await seat.settled();
      passTime(2000);
      hide(seat.game);
      await seat.settled();
      passTime(5000);
      expect(seat.time).to.equal('0:02');
      expect(seat.game.state.time).to.equal(2000);
    });
  }

  it('moves the element into another document has it styled and playable there', async () => {
    const { game } = await within('<div>');
    const frame = fixtureSync(
      '<iframe style="width: 700px; height: 450px" srcdoc="<body lang=en>"></iframe>',
    );
    await new Promise((resolve) => (frame.onload = resolve));
    frame.contentDocument.body.append(game);
    const seat = new Seat(game);
    game.dealStock();
    await seat.expectInPlace();
    expect(box(game).height).to.equal(420);
    expect(box(seat.card(0)).width).to.be.within(40, 70);
    expect(getComputedStyle(seat.card(0).shadowRoot.firstChild).position).to.equal('absolute');
    seat.button('Menu').click();
    seat.focused.dispatchEvent(
      new frame.contentWindow.KeyboardEvent('keydown', { key: 'Escape', bubbles: true }),
    );
    expect(seat.dialogTitle).to.equal(undefined);
  });

  it('has variables of its own cannot reach the game with any of them', async () => {
    const script = await (await fetch('/dist/spider-solitaire.js')).text();
    const used = [...script.matchAll(/(?:var\(|Property(?:Value)?\(["`])(--[\w-]+)/g)].map(
      ([, name]) => name,
    );
    expect(used.length).to.be.above(50);
    expect(used.filter((name) => !name.startsWith('--spider-'))).to.eql([]);
  });

  for (const [name, wrap, scrollAway] of [
    ['window', '<div style="height: 400vh">', () => scrollTo(0, 500)],
    [
      'panel',
      '<div style="height: 430px; overflow: auto"><div style="height: 400vh">',
      (game) => game.parentNode.parentNode.scrollTo(0, 500),
    ],
  ]) {
    it(`scrolls the game out of its ${name} has its keys back`, async () => {
      const seat = await within(wrap);
      await click(seat.card(8));
      const keys = record('keydown');
      scrollAway(seat.game);
      await seat.settled();
      await press(' ', 'ArrowDown', 'End');
      expect(keys.map(({ defaultPrevented }) => defaultPrevented)).to.eql([false, false, false]);
      expect(seat.game.state.dealsLeft).to.equal(5);
    });
  }

  it('has a shortcut for all but its fields leaves what is typed in ours', async () => {
    const seat = await within('<div>');
    for (const type of ['keydown', 'keypress'])
      seat.game.parentNode.addEventListener(type, (event) => event.key === '/' && event.preventDefault());
    await seat.choose('Menu', 'More', 'Backup', 'More');
    const field = seat.find('textarea');
    field.value = '';
    field.focus();
    await press('a', '/', 'b');
    expect(field.value).to.equal('a/b');
  });

  it('has the focus when Escape is pressed still lets a dialog close', async () => {
    const seat = await within('<div>');
    await seat.choose('Menu');
    seat.focused.blur();
    await press('Escape');
    expect(seat.dialogTitle).to.equal(undefined);
  });

  it('sets properties before the script loads has them apply', async () => {
    const game = document.implementation.createHTMLDocument().createElement('spider-game');
    Object.assign(game, { suits: 4, deal: 1000, storageKey: 'none', theme: 'dark' });
    expect(game).to.not.be.instanceOf(SpiderGame);
    fixtureSync('<div></div>').append(game);
    await game.ready;
    expect(game.state.suits).to.equal(4);
    expect(game.state.deal).to.equal(1000);
    expect(game.getAttribute('theme')).to.equal('dark');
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

  it('is scrolled by touch is held by face-up cards, and by no other part of the columns', async () => {
    const seat = await within('<div>', '</div>', { line: lineAlong(2, 55) });
    const holding = seat
      .all('.board *')
      .filter((element) => getComputedStyle(element).touchAction === 'none');
    expect(holding).to.eql(seat.all('.columns spider-card:not([face-down])')).and.not.be.empty;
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
    const form = seat.game.parentNode;
    // With a submit button, Enter in a field of the form's own would send it.
    const own = form.appendChild(document.createElement('input'));
    form.append(document.createElement('button'));
    let submitted = 0;
    form.addEventListener('submit', (event) => {
      submitted++;
      event.preventDefault();
    });
    await seat.choose('Stock', 'Undo', 'Menu', 'More', 'Game number');
    seat.find('dialog input').focus();
    await press('7', 'Enter');
    expect(seat.game.state.deal).to.equal(7);
    expect(submitted).to.equal(0);
    expect([...new FormData(form)]).to.eql([]);
    own.focus();
    await press('Enter');
    expect(submitted).to.equal(1);
  });

  it('has focus and scroll of its own keeps both while the game loads', async () => {
    const field = fixtureSync('<div style="height: 200vh"><input /></div>').firstChild;
    // WebKit scrolls to a field that takes the focus a moment later.
    field.focus({ preventScroll: true });
    await nextFrame();
    await nextFrame();
    scrollTo(0, 40);
    const seat = await within('<div>');
    await seat.game.newGame();
    await seat.settled();
    expect(seat.spoken).to.be.ok;
    expect(document.activeElement).to.equal(field);
    expect(scrollY).to.equal(40);
  });
});
