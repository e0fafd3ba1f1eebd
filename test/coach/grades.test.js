import { expect } from '@open-wc/testing';
import * as effort from '../../src/advice/effort.ts';
import { NETWORK } from '../../src/advice/network-weights.ts';
import { weightsFor } from '../../src/advice/weights.ts';
import { PANELS, searchEase, searchGrade } from '../../src/coach/grading.ts';
import { searchPlayout } from '../../src/coach/playout.ts';
import { LEVELS } from '../../src/engine/cards.ts';
import { dealTable } from '../../src/engine/deals.ts';
import { FIRST_GRADED, gradedDeal, gradedDeals, GRADES } from '../../src/engine/grades.ts';
import { runToEnd } from '../../src/engine/search.ts';
import { formatTable } from '../../src/engine/table-text.ts';
import { isWon } from '../../src/engine/table.ts';
import { solve } from '../../src/solver/solve.ts';
import { followHints } from '../advice/follow-hints.js';
import { fingerprintOf } from './fingerprint.js';
import fingerprints from './fingerprints.json';

const source = {
  ...effort,
  ...{ FIRST_GRADED, NETWORK, PANELS },
  ...{ dealTable, formatTable, runToEnd, searchEase, searchPlayout, weightsFor },
};

for (const suits of LEVELS) {
  describe(`the graded ${suits}-suit deals`, () => {
    it('were listed with the hints of today; if not, run test/generators/grade-lists.js', () => {
      expect(fingerprintOf(source, suits)).to.equal(fingerprints[suits]);
    });

    for (const grade of GRADES) {
      it(`include 1,000 that are ${grade}`, () => {
        const deals = Array.from({ length: 1000 }, (_, pick) => gradedDeal(suits, grade, pick));
        expect(new Set(deals).size).to.equal(1000);
      });

      it(`are ${grade} when graded afresh, and can be won`, () => {
        for (const pick of [0, 999, Number.MAX_SAFE_INTEGER]) {
          const deal = gradedDeal(suits, grade, pick);
          expect(runToEnd(searchGrade(suits, deal)), `deal ${deal}`).to.equal(grade);
          expect(solve(dealTable(suits, deal), { timeMs: Infinity }).outcome, `deal ${deal}`).to.equal(
            'winnable',
          );
        }
      });
    }

    it('come round again after the last', () => {
      expect(gradedDeal(suits, 'fair', gradedDeals(suits, 'fair').length)).to.equal(
        gradedDeal(suits, 'fair', 0),
      );
    });

    it('are won, if gentle, by asking for a hint before every move', () => {
      const turns = followHints(dealTable(suits, gradedDeal(suits, 'gentle', 500)), () => 0);
      expect(isWon(turns.at(-1).table)).to.equal(true);
    });
  });
}
