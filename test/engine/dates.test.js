import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { dayOf, formatDate, parseDate } from '../../src/engine/dates.ts';

describe('a date', () => {
  it('is the day that the platform says, there and back', () => {
    const property = fc.property(fc.integer({ min: 1, max: 2_900_000 }), (day) => {
      const text = new Date(day * 86_400_000).toISOString().slice(0, 10);
      expect(formatDate(day)).to.equal(text);
      expect(dayOf(text)).to.equal(day);
      expect(parseDate(text)).to.equal(text);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  for (const typed of [
    '2027-1-14',
    ' "2027/01/14". ',
    '2027.01.14',
    '2027–01–14',
    '２０２７年１月１４日',
    '2027-01-14T23:00:00Z',
    '14/01/2027',
    '1/14/2027',
    '14.1.2027',
    '14 Jan 2027',
    'JANUARY 14th, 2027',
  ]) {
    it(`is read from ${typed}`, () => expect(parseDate(typed)).to.equal('2027-01-14'));
  }

  it('is ambiguous only if the day and the month could change places and differ', () => {
    expect(parseDate('02/03/2027')).to.equal('ambiguous');
    expect(parseDate('03/03/2027')).to.equal('2027-03-03');
    expect(parseDate('2 March 2027')).to.equal('2027-03-02');
  });

  for (const typed of [
    '2027-02-29',
    '2027-13-01',
    '2027-00-10',
    '1970-01-01',
    '0000-01-01',
    '14/01/27',
    '14 Janx 2027',
    'tomorrow',
    '',
  ]) {
    it(`is not read from "${typed}"`, () => expect(parseDate(typed)).to.equal(undefined));
  }
});
