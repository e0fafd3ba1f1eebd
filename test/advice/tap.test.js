import { expect } from '@open-wc/testing';
import { tapTarget } from '../../src/advice/tap.ts';
import { sightOf } from '../../src/engine/table.ts';
import { runOf, tableOf } from '../support/tables.js';

const targetOf = (from, count, ...columns) => tapTarget(sightOf(tableOf(...columns)), from, count);

describe('where a tap goes', () => {
  it('finishes a run rather than join a shorter one or another suit', () => {
    expect(targetOf(0, 1, 'AS', '2H', '2S', runOf('S', 'K', '2'))).to.equal(3);
  });

  it('prefers its own suit, then another suit, then an empty column', () => {
    expect(targetOf(0, 1, 'KD 5S', '', '7H 6H', '6S')).to.equal(3);
    expect(targetOf(0, 1, 'KD 5S', '', '6H')).to.equal(2);
    expect(targetOf(0, 1, 'KD 5S', '9H', '')).to.equal(2);
  });

  it('does not move a whole column to an empty one', () => {
    expect(targetOf(0, 2, '6S 5S')).to.equal(undefined);
    expect(targetOf(0, 2, 'KD | 6S 5S')).to.equal(1);
  });

  it('breaks ties to the right, wrapping round', () => {
    expect(targetOf(1, 1, '6H', '6H 5S', 'KD', '6D')).to.equal(3);
    expect(targetOf(3, 1, '6H', '6H', 'KD', '6D 5S')).to.equal(0);
  });

  it('does not count a hidden card towards the longer run', () => {
    expect(targetOf(0, 1, '5S', 'KD | 6S', '7S | 6S')).to.equal(1);
  });
});
