import { expect } from '@open-wc/testing';
import { cardCode } from '../../src/engine/cards.ts';
import { dailyDeal, dealTable, parseDealNumber } from '../../src/engine/deals.ts';
import referenceDeals from '../fixtures/reference-deals.json';

const text = (cards) => cards.map(cardCode).join(' ');

describe('numbered deals', () => {
  for (const { suits, number, columns, stock } of referenceDeals) {
    it(`deals ${number} at ${suits} suits as the reference does`, () => {
      const table = dealTable(suits, number);
      expect(table.columns.map(({ hidden, cards }) => text([...hidden, ...cards]))).to.eql(columns);
      expect(table.columns.map(({ cards }) => cards.length)).to.eql(Array(10).fill(1));
      expect(table.stock.map(text)).to.eql(stock);
    });
  }

  it('gives cards ids that follow their place, not their value', () => {
    const ids = (table) => table.columns.map(({ hidden }) => hidden.map(({ id }) => id));
    expect(ids(dealTable(4, 1))).to.eql(ids(dealTable(1, 2)));
  });

  it('throws for a level or a number that does not exist', () => {
    expect(() => dealTable(3, 1)).to.throw(RangeError, 'suits');
    for (const number of [0, 1.5, 2 ** 31, NaN, '7'])
      expect(() => dealTable(1, number)).to.throw(RangeError, 'deal');
  });
});

describe('the daily deal', () => {
  it('follows the published formula', () => {
    const christmas2026 = 20812;
    expect([1, 2, 4].map((suits) => dailyDeal(suits, christmas2026))).to.eql([20236, 30243, 18257]);
  });

  it('takes every number up to 32,000 but the two with no known win', () => {
    const numbers = new Set(Array.from({ length: 32000 }, (_, day) => dailyDeal(4, day)));
    expect(numbers.size).to.equal(31998);
    expect(numbers.has(1748)).to.equal(false);
    expect(numbers.has(14934)).to.equal(false);
  });
});

describe('a typed deal number', () => {
  it('reads as people write it', () => {
    for (const typed of [
      '12345',
      ' 12345\r\n',
      '\ufeff#12345',
      '12,345',
      '12.345',
      '12 345',
      '12\u202f345',
      '１２３４５',
    ]) {
      expect(parseDealNumber(typed), typed).to.equal(12345);
    }
    for (const typed of ['ms617', 'MS 617', '617.', '“617”', '(#617)', 'No. 617']) {
      expect(parseDealNumber(typed), typed).to.equal(617);
    }
  });

  it('is never guessed', () => {
    for (const typed of ['', '0', '-4', '1.5', '.5', '1e3', '0x10', '12,34', '2147483648', 'six']) {
      expect(parseDealNumber(typed), typed).to.equal(undefined);
    }
  });
});
