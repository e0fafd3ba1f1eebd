import { expect } from '@open-wc/testing';
import { HintCycle } from '../../src/controller/hint-cycle.ts';
import { parseGame } from '../../src/engine/game-text.ts';
import { runToEnd } from '../../src/engine/search.ts';

describe('two presses of Hint during one search', () => {
  it('leave the second hint on show, whichever press is answered last', () => {
    const cycle = new HintCycle();
    cycle.follow({ cause: 'load' }, parseGame('spider1/2/41266/4/34ax56a86a'));
    const first = cycle.next();
    expect(first.next().done).to.equal(false);
    const second = runToEnd(cycle.next());
    expect(second).to.equal(runToEnd(cycle.all())[1]);
    expect(runToEnd(first)).to.equal(second);
  });
});
