import type { Game } from '../../engine/game.js';
import { formatGame, parseGameOrTable } from '../../engine/game-text.js';
import { type Backup, formatBackup } from '../../storage/backup.js';
import type { MergePreview } from '../../storage/preview-merge.js';
import { MOST_BACKUP_BYTES, type ReadBackup } from '../../storage/read-backup.js';
import { button, type Child, html } from '../dom.js';
import type { Sentences } from '../words/sentences.js';
import { copyButton, more, note, reply, row } from './controls.js';
import type { DialogContent } from './dialogs.js';
import { saveFile } from './save-file.js';

const FILE_NAME = 'spider-solitaire-backup.json';
const DAMAGED_NAMED = 10;

interface BackupParts {
  game: Game;
  view: { showsMore: boolean };
  /** Leaving that game will count as a loss. */
  isAtStake: boolean;
  /** What is stored now. */
  backup: () => Promise<{ backup: Backup; isWhole: boolean }>;
  /** Resolves to what there is to say instead, if anything. */
  offerToRestore: (text: string) => Promise<string>;
  /** Missing where the page offers no new games. */
  importGame: ((game: Game) => void) | undefined;
}

export function damageInWords(words: Sentences, { damaged }: ReadBackup): string {
  const names = damaged
    .slice(0, DAMAGED_NAMED)
    .map(({ position, deal }) =>
      words.say(deal ? 'damagedGame' : 'damagedEntry', { position, deal: String(deal) }),
    );
  const games = words.list(damaged.length > DAMAGED_NAMED ? [...names, '…'] : names, 'unit');
  return damaged.length ? words.say('gamesLeftOut', { count: damaged.length, games }) : '';
}

export const isNews = ({ gains, erased, erases }: MergePreview): boolean =>
  Object.values(gains).some(Boolean) || !!erased || erases > 0;

/** What a merge leaves out. */
export const leftOutInWords = (
  words: Sentences,
  backup: ReadBackup,
  { leavesOutTotals }: MergePreview,
): string =>
  [damageInWords(words, backup), leavesOutTotals && words.say('largerTotals')].filter(Boolean).join(' ');

/** What restoring a backup will do. `bringBack` is the box with which the player asks for erased results. */
export function restoreQuestion(
  words: Sentences,
  backup: ReadBackup,
  preview: MergePreview,
  bringBack: HTMLElement,
): Child[] {
  const { gains, erased, erases } = preview;
  const lines = (['games', 'results', 'dailies', 'settings', 'practice'] as const)
    .filter((kind) => gains[kind] > 0)
    .map((kind) => html('li', {}, words.say(`${kind}Added`, { count: gains[kind] })));
  const leftOut = leftOutInWords(words, backup, preview);
  return [
    erases > 0
      ? html('p', {}, words.say('restoreResets', { count: erases }))
      : lines[0] && html('p', {}, words.say('restoreAdds')),
    lines[0] && html('ul', {}, ...lines),
    erased &&
      html(
        'label',
        { class: 'setting' },
        html('span', {}, words.say('bringBack', { count: erased.count })),
        bringBack,
      ),
    leftOut && note(leftOut),
  ];
}

function fileControls(words: Sentences, parts: BackupParts, showText: (text: string) => void): Child[] {
  const { say } = words;
  const answer = reply();
  const picker = html('input', { type: 'file', hidden: true });
  const restore = async (file: File): Promise<void> => {
    answer.textContent =
      file.size > MOST_BACKUP_BYTES ? say('tooLarge') : await parts.offerToRestore(await file.text());
  };
  picker.addEventListener('change', () => {
    const file = picker.files?.[0];
    picker.value = '';
    if (file) void restore(file);
  });
  const save = async (): Promise<void> => {
    const { backup, isWhole } = await parts.backup();
    const text = formatBackup(backup);
    const isSure = await saveFile(new File([text], FILE_NAME, { type: 'application/json' }));
    if (!isSure) showText(text);
    answer.textContent = [!isWhole && say('backupInPart'), !isSure && say('backupAsText')]
      .filter(Boolean)
      .join(' ');
  };
  return [
    html('p', {}, say('backupAbout')),
    row(
      button({ class: 'primary', 'data-first': true }, save, say('saveFile')),
      button({ class: 'plain' }, () => picker.click(), say('openFile')),
      picker,
    ),
    answer,
  ];
}

function textControls(words: Sentences, parts: BackupParts, field: HTMLTextAreaElement): Child[] {
  const { say } = words;
  const answer = reply();
  const open = async (): Promise<void> => {
    if (field.value.trim().startsWith('{'))
      return void (answer.textContent = await parts.offerToRestore(field.value));
    const game = parseGameOrTable(field.value);
    if ('problem' in game) answer.textContent = say(game.problem, game);
    // Opening the game that is already on the table would count it as lost.
    else if (formatGame(game) === field.defaultValue) answer.textContent = say('sameGame');
    else if (parts.importGame) parts.importGame(game);
    else answer.textContent = say('notABackup');
  };
  return [
    html('label', { for: 'line' }, say(parts.importGame ? 'gameLine' : 'backupLine')),
    field,
    parts.importGame && note(say('tableAbout')),
    parts.importGame && parts.isAtStake && note(say('countsAsLoss')),
    row(copyButton(field, answer, words), button({ class: 'plain' }, open, say('openLine'))),
    answer,
  ];
}

export function backupDialog(words: Sentences, parts: BackupParts): DialogContent {
  const attributes = { id: 'line', rows: 4, dir: 'ltr', spellcheck: 'false', autocapitalize: 'off' };
  const field = html('textarea', attributes, formatGame(parts.game));
  const texts = html('div', { class: 'sheet' }, ...textControls(words, parts, field));
  const [opener] = more(words, parts.view, [texts]);
  const showText = (text: string): void => {
    field.value = text;
    if (!texts.isConnected) opener!.click();
  };
  return { title: words.say('backup'), body: [...fileControls(words, parts, showText), opener] };
}
