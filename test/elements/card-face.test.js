import { expect, fixture } from '@open-wc/testing';
import cardCss from '../../src/elements/card/card.css';
import { drawBack, drawFace } from '../../src/elements/card/face.ts';
import { SUIT_SHAPES } from '../../src/elements/card/suits.ts';
import { styledShadow } from '../../src/elements/shadow.ts';
import { SUITS } from '../../src/engine/cards.ts';

const RANKS = Array.from({ length: 13 }, (_, index) => index + 1);
const SUIT_NAMES = { S: 'spades', H: 'hearts', D: 'diamonds', C: 'clubs' };

/** Shows a drawing as `<spider-card>` does. */
async function show(drawing, width, styles = {}) {
  const host = await fixture('<div></div>');
  styledShadow(host, [cardCss]).append(drawing);
  for (const [name, value] of Object.entries({ width: `${width}px`, ...styles }))
    host.style.setProperty(name, value);
  return host;
}

const shown = (face) => [...face.children].find((part) => part.offsetWidth);
const boxOf = (face, selector) => shown(face).querySelector(selector).getBoundingClientRect();
const sizeOf = (face) => boxOf(face, '.rank').height;
const subpaths = (path) => path.split('M').length - 1;

/** The rank, then the suit to its right, both inside the strip that shows of a covered card. */
function expectIndexWithin(face, stripHeight) {
  const card = face.getBoundingClientRect();
  const rank = boxOf(face, '.rank');
  const mark = boxOf(face, '.mark');
  expect(rank.left).to.be.at.least(card.left);
  expect(mark.left).to.be.at.least(rank.right - 0.1);
  expect(mark.right).to.be.at.most(card.right);
  expect(mark.width).to.be.at.least(sizeOf(face) * 0.4);
  for (const box of [rank, mark]) {
    expect(box.top).to.be.at.least(card.top);
    expect(box.bottom).to.be.at.most(card.top + stripHeight);
  }
}

function luminance(channels) {
  const [red, green, blue] = channels.map((value) =>
    value <= 10 ? value / 3295 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

describe('card faces', () => {
  it('writes the rank as text', () => {
    const ranks = RANKS.map((rank) => drawFace(rank, 'S').querySelector('.rank').textContent);
    expect(ranks.join(' ')).to.equal('A 2 3 4 5 6 7 8 9 10 J Q K');
  });

  it('has as many pips as the rank', () => {
    for (const suit of SUITS)
      for (const rank of RANKS.slice(0, 10)) {
        const pips = drawFace(rank, suit).querySelector('.pips').getAttribute('d');
        expect(subpaths(pips) / subpaths(SUIT_SHAPES[suit])).to.equal(rank);
      }
  });

  it('draws twelve different courts', () => {
    const courts = SUITS.flatMap((suit) =>
      [11, 12, 13].map((rank) => drawFace(rank, suit).querySelector('.full .court').innerHTML),
    );
    expect(new Set(courts).size).to.equal(12);
  });

  it('gives every card its own copy', () => {
    drawFace(5, 'H').replaceChildren();
    expect(drawFace(5, 'H').childElementCount).to.be.above(0);
  });

  for (const width of [29, 36, 54])
    it(`fits one large index in the strip at ${width} px, even in a wide font`, async () => {
      for (const rank of RANKS) {
        const face = drawFace(rank, 'C');
        await show(face, width, {
          '--spider-font': '"DejaVu Sans", Verdana',
          '--spider-_card-aspect': '1 / 1.6',
        });
        expect(sizeOf(face)).to.be.at.least(width * 0.52);
        expectIndexWithin(face, width * 0.59);
        expect(shown(face).className).to.equal('bold');
      }
    });

  for (const width of [60, 120, 300])
    it(`keeps the index in the strip, and the pips out of it, at ${width} px`, async () => {
      for (const rank of RANKS) {
        const face = drawFace(rank, 'C');
        await show(face, width);
        expectIndexWithin(face, width * 0.28);
        expect(boxOf(face, '.pips').top - face.getBoundingClientRect().top).to.be.above(width * 0.27);
      }
    });

  it('draws every rank whole inside its strip, and a Ten’s suit as large as any', async () => {
    const marks = new Set();
    for (const rank of RANKS) {
      const face = drawFace(rank, 'S');
      await show(face, 40);
      const drawn = shown(face).querySelector('.rank');
      const { x, y, width, height } = drawn.firstChild.getBBox();
      const halfStroke = parseFloat(getComputedStyle(drawn.firstChild).strokeWidth) / 2;
      const margins = [x, y, drawn.viewBox.baseVal.width - x - width, 100 - y - height];
      expect(halfStroke).to.be.above(0);
      expect(Math.min(...margins), `rank ${rank}`).to.be.at.least(halfStroke);
      expect(getComputedStyle(drawn.lastChild).display).to.equal('none');
      marks.add(boxOf(face, '.mark').width.toFixed(1));
    }
    expect(marks.size).to.equal(1);
  });

  it('sets its ranks in a font that the page has chosen, in place of its own', async () => {
    const face = drawFace(12, 'S');
    await show(face, 40, { '--spider-font': 'Georgia, serif' });
    const [stroke, text] = [...shown(face).querySelector('.rank').children].map((part) =>
      getComputedStyle(part),
    );
    expect(parseFloat(stroke.strokeWidth)).to.equal(0);
    expect(text.display).to.not.equal('none');
  });

  it('shows a court from crown to waist on a narrow card', async () => {
    for (const rank of RANKS.slice(10)) {
      const face = drawFace(rank, 'H');
      await show(face, 36);
      const bust = face.querySelector('.bust');
      const [{ y, height }, view] = [bust.getBBox(), bust.viewBox.baseVal];
      expect(y).to.be.at.least(view.y);
      expect(y + height).to.be.at.most(view.y + view.height + 1);
    }
  });

  it('has the large index at any width when asked', async () => {
    const face = drawFace(10, 'H');
    const host = await show(face, 120);
    host.style.setProperty('--spider-_bold', 'block');
    host.style.setProperty('--spider-_full', 'none');
    expect(sizeOf(face)).to.be.at.least(120 * 0.52);
    expectIndexWithin(face, 120 * 0.68);
  });

  it('ignores the direction and text styles of the page', async () => {
    const face = drawFace(7, 'D');
    await show(face, 120, { direction: 'rtl', 'letter-spacing': '20px', 'text-indent': '50px' });
    expectIndexWithin(face, 120 * 0.28);
    expect(boxOf(face, '.mark').right - face.getBoundingClientRect().left).to.be.below(60);
  });

  it("takes the page's colours over the theme's", async () => {
    for (const suit of SUITS) {
      const face = drawFace(3, suit);
      const host = await show(face, 120, { [`--spider-_${SUIT_NAMES[suit]}`]: 'rgb(1, 2, 3)' });
      const pips = face.querySelector('.pips');
      expect(getComputedStyle(pips).color).to.equal('rgb(1, 2, 3)');
      host.style.setProperty(`--spider-${SUIT_NAMES[suit]}`, 'rgb(4, 5, 6)');
      host.style.setProperty('--spider-card-face', 'rgb(7, 8, 9)');
      expect(getComputedStyle(pips).color).to.equal('rgb(4, 5, 6)');
      expect(getComputedStyle(face).backgroundColor).to.equal('rgb(7, 8, 9)');
    }
  });

  it('is dimmed by a shadow as wide as itself and with no spread, which WebKit would not draw', async () => {
    const face = drawFace(3, 'S');
    await show(face, 120, { '--spider-_dim': '1' });
    expect(getComputedStyle(face).boxShadow).to.match(/ 120px 0px 0px 0px inset$/);
  });

  it('keeps a contrast of 4.5 when dimmed', async () => {
    const channels = (colour) => colour.match(/[\d.]+/g).map(Number);
    for (const suit of SUITS) {
      const face = drawFace(3, suit);
      await show(face, 120, { '--spider-_dim': '1' });
      const { color, backgroundColor, boxShadow } = getComputedStyle(face);
      const shade = channels(boxShadow.match(/rgba\(.*?\)/g).at(-1));
      const paper = channels(backgroundColor).map((value, at) => value + (shade[at] - value) * shade[3]);
      expect(shade[3]).to.be.above(0);
      expect((luminance(paper) + 0.05) / (luminance(channels(color)) + 0.05)).to.be.at.least(4.5);
    }
  });
});

describe('card backs', () => {
  it('is only a few nodes, since a table shows dozens', () => {
    expect(drawBack().querySelectorAll('*').length).to.be.at.most(4);
  });

  it('takes a colour or a gradient', async () => {
    const back = drawBack();
    const host = await show(back, 60, { '--spider-_card-back': 'rgb(1, 2, 3)' });
    expect(getComputedStyle(back).backgroundColor).to.equal('rgb(1, 2, 3)');
    host.style.setProperty('--spider-card-back', 'linear-gradient(red, blue)');
    expect(getComputedStyle(back).backgroundImage).to.contain('linear-gradient');
  });
});
