import type { Snapshot } from '../../controller/snapshot.js';
import type { Voice } from '../panels/voice.js';
import type { Sentences } from '../words/sentences.js';

/** The keys that read the table out. */
export function readOutCommands(
  words: Sentences,
  voice: Voice,
  snapshot: () => Pick<Snapshot, 'settings' | 'step'>,
) {
  const { say } = words;
  return {
    readTops(this: void): void {
      const tops = snapshot().step.table.columns.map(({ cards }) => cards.at(-1));
      voice.show((words) =>
        tops.map((top, index) => `${index + 1}: ${top ? words.card(top) : say('empty')}.`).join(' '),
      );
    },

    readColumn(this: void, index: number): void {
      const column = snapshot().step.table.columns[index]!;
      voice.show(
        (words) =>
          `${[words.column(column, index), ...column.cards.map((card) => words.card(card))].join(', ')}.`,
      );
    },

    readScore(this: void): void {
      const { score, moveCount, table } = snapshot().step;
      const figures = [
        ...(snapshot().settings.score ? [`${say('score')} ${score}`] : []),
        `${say('moves')} ${moveCount}`,
        say('stock', { count: table.stock.length }),
        say('runsFinished', { count: table.runs.length }),
      ];
      voice.show(`${figures.join('. ')}.`);
    },
  };
}
