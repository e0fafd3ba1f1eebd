import type { Command } from '../../controller/commands.js';
import { waitingDaily } from '../../controller/daily.js';
import type { Snapshot } from '../../controller/snapshot.js';
import type { Action } from '../panels/button-row.js';
import type { Commands } from './commands.js';

/** What the player can do at the end of a game, the likeliest first. */
export function nextSteps(snapshot: Snapshot, commands: Commands): Action[] {
  const offer = (command: Command, label?: Action[0]): Action[] => commands.offer(command, label);
  const newGame = offer('new', 'newGame');
  const review = offer('review');
  const share = offer('share', 'shareResult');
  // Today's deal comes late, from storage or at midnight. The calendar holds its place, so that no button moves.
  const daily: Action[] = waitingDaily(snapshot) ? [['daily', commands.todaysDeal]] : offer('calendar');
  if (snapshot.outlook !== 'won')
    return [offer('undo'), review, offer('restart'), share, newGame[0] ? newGame : daily].flat();
  return (snapshot.record.day ? [share, review, daily, newGame] : [newGame, daily, review, share]).flat();
}
