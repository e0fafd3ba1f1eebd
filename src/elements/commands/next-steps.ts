import { waitingDaily } from '../../controller/daily.js';
import type { Snapshot } from '../../controller/snapshot.js';
import type { Action } from '../panels/button-row.js';

export type NextCommands = Record<
  'undo' | 'restart' | 'review' | 'share' | 'new' | 'calendar' | 'todaysDeal',
  () => unknown
>;

/** What the player can do at the end of a game, the likeliest first. */
export function nextSteps(snapshot: Snapshot, commands: NextCommands): Action[] {
  const { offers, outlook, record } = snapshot;
  const newGame: Action | false = offers.new && ['newGame', commands.new];
  const review: Action | false = offers.review && ['review', commands.review];
  const share: Action | false = offers.share && ['shareResult', commands.share];
  const today: Action | false = !!waitingDaily(snapshot) && ['daily', commands.todaysDeal];
  const calendar: Action | false = offers.daily && ['calendar', commands.calendar];
  // Today's deal comes late, from storage or at midnight. The calendar holds its place, so that no button moves.
  const daily = today || calendar;
  const steps: (Action | false)[] =
    outlook !== 'won'
      ? [
          offers.undo && ['undo', commands.undo],
          review,
          ['restart', commands.restart],
          share,
          newGame || daily,
        ]
      : record.day
        ? [share, review, daily, newGame]
        : [newGame, daily, review, share];
  return steps.filter((step) => step !== false);
}
