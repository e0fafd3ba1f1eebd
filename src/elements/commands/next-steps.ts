import { waitingDaily } from '../words/waiting-daily.js';
import type { Snapshot } from '../../controller/snapshot.js';
import type { Action, Runner } from '../panels/button-row.js';

const MOST_AFTER_A_LOSS = 3;

/** What the player can do at the end of a game, the likeliest first. */
export function nextSteps(snapshot: Snapshot, { offer }: Runner): Action[] {
  const [again, review, share] = [offer('playAgain'), offer('review'), offer('share', 'shareResult')];
  const isDaily = !!snapshot.play.day;
  // Today's deal comes late, from storage or at midnight. The calendar holds its place, so that no button moves.
  const daily = offer(waitingDaily(snapshot) ? 'daily' : 'calendar');
  if (snapshot.outlook === 'won')
    return (isDaily ? [share, review, daily, again] : [again, daily, review, share]).flat();
  // Beside Undo, "Play again" would read as another try at the same cards.
  const another = offer('playAgain', 'newGame');
  const onward = isDaily ? [share, offer('restart')] : [another, offer('restart'), daily];
  return [offer('undo'), review, ...onward].flat().slice(0, MOST_AFTER_A_LOSS);
}
