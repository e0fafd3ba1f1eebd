export function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

export const percentile = (numbers, percent) =>
  numbers.toSorted((a, b) => a - b)[Math.ceil((numbers.length * percent) / 100) - 1] ?? 0;

/** The median, the 95th centile and the most. */
export const spread = (numbers, digits) =>
  [50, 95, 100].map((percent) => percentile(numbers, percent).toFixed(digits)).join(' / ');

/** A share as a percentage, with one standard error. */
export function shareOf(count, total) {
  const percent = (100 * count) / total;
  return `${percent.toFixed(1)}% ± ${Math.sqrt((percent * (100 - percent)) / total).toFixed(1)}`;
}

/** The mean of some scores from about 0 to 1 as a percentage, with one standard error. */
export function meanPercentOf(scores) {
  const middle = mean(scores);
  const error = Math.sqrt(mean(scores.map((score) => (score - middle) ** 2)) / scores.length);
  return `${(100 * middle).toFixed(1)}% ± ${(100 * error).toFixed(1)}`;
}

export function printTable(rows) {
  const headings = Object.keys(rows[0]);
  const lines = [headings, headings.map(() => '---'), ...rows.map(Object.values)];
  console.log(`\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}
