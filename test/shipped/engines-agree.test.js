import { expect } from '@open-wc/testing';
import * as engine from '../../dist/engine.js';
import expected from '../fixtures/engine-digests.json';
import { digestsOf } from '../support/engine-digests.js';

/* The rules, hints, coach and solver are tested in one browser. This holds the others to the same answers. */

describe('this browser', () => {
  for (const [name, digest] of Object.entries(digestsOf(engine))) {
    it(`agrees with Node on ${name}; if none does, run test/generators/engine-digests.js`, () => {
      expect(digest()).to.equal(expected[name]);
    });
  }
});
