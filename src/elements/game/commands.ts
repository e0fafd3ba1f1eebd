import { DEAL, type Move } from '../../engine/moves.js';
import { backupDialog } from '../dialogs/backup.js';
import { helpDialog, keysDialog } from '../dialogs/help.js';
import { menuDialog } from '../dialogs/menu.js';
import { newGameDialog } from '../dialogs/new-game.js';
import { settingsDialog } from '../dialogs/settings.js';
import { shareDialog } from '../dialogs/share.js';
import { spreadDialog } from '../dialogs/spread.js';
import { statisticsDialog } from '../dialogs/statistics.js';
import type { Advice } from '../sentences.js';
import type { Spot } from '../table/board.js';
import type { Stage } from './stage.js';

/** Milliseconds from one move to the next when the game plays itself. */
const PACE = { watching: 650, finishing: 200 };

/** Everything that a button or a key can ask for. */
export class Commands {
  constructor(
    private readonly stage: Stage,
    private readonly pickUp: (spot: Spot) => void,
  ) {}

  deal = (): boolean => this.stage.controller.play(DEAL);
  undo = (): unknown => this.stage.controller.undo() || this.#tell('nothingToUndo');
  redo = (): unknown => this.stage.controller.redo() || this.#tell('nothingToRedo');
  restart = (): unknown => this.stage.controller.goTo(0) || this.#tell('nothingToUndo');

  hint = async (): Promise<Move | null> => {
    const hint = await this.stage.hinter.next();
    if (hint) this.#suggest(hint);
    else if (hint === null) this.#tell('noHint');
    return hint ? { ...hint.moves[0]! } : null;
  };

  canIWin = (): Promise<void> => (this.stage.playback.stop(), this.stage.analyst.ask());
  showWinningMove = (): void => this.#suggest({ moves: this.stage.analyst.takeLine(), reason: 'wins' });
  watch = (): void => this.stage.playback.start(this.stage.analyst.takeLine(), PACE.watching);
  finish = async (): Promise<void> =>
    this.stage.playback.start(await this.stage.analyst.finish, PACE.finishing);
  goBack = async (): Promise<unknown> =>
    (await this.stage.analyst.goBack()) === 0 && this.#tell('noWinnable');

  menu = (): void => this.stage.dialogs.open(() => menuDialog(this.stage, this));
  new = (): void => this.stage.dialogs.open(() => newGameDialog(this.stage));
  statistics = (): void => this.stage.dialogs.open(() => statisticsDialog(this.stage));
  settings = (): void => this.stage.dialogs.open(() => settingsDialog(this.stage));
  share = (): void => this.stage.dialogs.open(() => shareDialog(this.stage));
  backup = (): void => this.stage.dialogs.open(() => backupDialog(this.stage));
  help = (): void => this.stage.dialogs.open(() => helpDialog(this.stage));
  keys = (): void => this.stage.dialogs.open(() => keysDialog(this.stage));
  spread = (column: number): void =>
    this.stage.dialogs.open(() => spreadDialog(this.stage, column, this.pickUp));

  readTops = (): void => {
    const { table, voice, words } = this.stage;
    const tops = table.columns.map(({ cards }) =>
      cards.length ? words.card(cards.at(-1)!) : words.say('empty'),
    );
    voice.show(tops.map((top, index) => `${index + 1}: ${top}.`).join(' '));
  };

  readColumn = (index: number): void => {
    const { table, voice, words } = this.stage;
    const column = table.columns[index]!;
    voice.show(
      `${[words.column(column, index), ...column.cards.map((card) => words.card(card))].join(', ')}.`,
    );
  };

  readScore = (): void => {
    const { controller, voice, words } = this.stage;
    const { score, moveCount, dealsLeft, runs } = controller.state!;
    const { say } = words;
    const figures = [
      `${say('score')} ${score}`,
      `${say('moves')} ${moveCount}`,
      say('stock', { count: dealsLeft }),
      say('runsFinished', { count: runs }),
    ];
    voice.show(`${figures.join('. ')}.`);
  };

  #suggest(advice: Advice): void {
    const { choreography, table, voice, words } = this.stage;
    if (!advice.moves[0]) return;
    choreography.suggest(table, advice.moves[0]);
    voice.show(words.advice(table, advice));
  }

  #tell(key: 'nothingToUndo' | 'nothingToRedo' | 'noHint' | 'noWinnable'): void {
    this.stage.voice.show(this.stage.words.say(key));
  }
}
