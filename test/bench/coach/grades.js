import { cpuMs, printTable, shareOf, spread } from '../hints/figures.js';
import { source } from '../hints/self-play.js';
import { outsider } from './outsider.js';
import { playGame } from './players.js';

const TIMED_DEALS = 20;

function gradingMs(suits, deal) {
  const began = cpuMs();
  source.runToEnd(source.searchGrade(suits, deal));
  return cpuMs() - began;
}

function row(suits, first, games) {
  const grades = source.GRADES.map((grade) => {
    const deals = Array.from({ length: games }, (_, pick) => source.gradedDeal(suits, grade, pick));
    const won = deals.filter((deal) => playGame(source.dealTable(suits, deal), outsider).won);
    return [grade, `${shareOf(won.length, games)} (${source.gradedDeals(suits, grade).length} listed)`];
  });
  const times = Array.from({ length: TIMED_DEALS }, (_, index) => gradingMs(suits, first + index));
  return { suits, ...Object.fromEntries(grades), 'ms to grade a deal': spread(times, 0) };
}

/** Whether the grades hold for a player who had no part in them. */
export function measureGrades({ levels, first, games }) {
  console.log(`\nThe grades: what an independent blind player wins of the first ${games} deals of each.`);
  printTable(levels.map((suits) => row(suits, first, games)));
}
