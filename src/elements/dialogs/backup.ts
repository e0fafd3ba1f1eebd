import { LEVELS } from '../../engine/cards.js';
import type { Game } from '../../engine/game.js';
import { formatGame, parseGameOrTable } from '../../engine/game-text.js';
import { type Backup, formatBackup, readBackup } from '../../storage/backup.js';
import { button, type Child, html } from '../dom.js';
import type { Sentences } from '../words/sentences.js';
import { copyButton, note, reply, row } from './controls.js';
import type { DialogContent } from './dialogs.js';
import { saveFile } from './save-file.js';

const FILE_NAME = 'spider-solitaire-backup.json';

interface BackupParts {
  game: Game;
  /** Leaving that game will count as a loss. */
  isAtStake: boolean;
  /** What is stored now. */
  backup: () => Promise<Backup>;
  offerToRestore: (backup: Backup) => Promise<void>;
  /** Missing where the page offers no new games. */
  importGame: ((game: Game) => void) | undefined;
}

function summary(words: Sentences, title: 'now' | 'inFile', { games, statistics }: Backup): Child[] {
  const total = (name: 'played' | 'won'): number =>
    LEVELS.reduce((sum, suits) => sum + statistics[suits][name], 0);
  const lines = [
    words.game(games[0]),
    words.say('gameCount', { count: games.length }),
    words.say('totals', { played: total('played'), won: total('won') }),
  ];
  return [html('h3', {}, words.say(title)), html('ul', {}, ...lines.map((line) => html('li', {}, line)))];
}

/** What restoring a backup will replace. */
export const restoreQuestion = (
  words: Sentences,
  { now, inFile }: Record<'now' | 'inFile', Backup>,
): Child[] => [
  html('p', {}, words.say('restoreQuestion')),
  ...summary(words, 'now', now),
  ...summary(words, 'inFile', inFile),
];

async function offer(words: Sentences, parts: BackupParts, file: Blob, answer: HTMLElement): Promise<void> {
  const backup = await readBackup(file);
  if ('problem' in backup) answer.textContent = words.say(backup.problem);
  else await parts.offerToRestore(backup);
}

function fileControls(words: Sentences, parts: BackupParts, field: HTMLTextAreaElement): Child[] {
  const { say } = words;
  const answer = reply();
  const picker = html('input', { type: 'file', hidden: true });
  picker.addEventListener('change', () => {
    const file = picker.files?.[0];
    picker.value = '';
    if (file) void offer(words, parts, file, answer);
  });
  const save = async (): Promise<void> => {
    const text = formatBackup(await parts.backup());
    saveFile(new File([text], FILE_NAME, { type: 'application/json' }));
    // A frame may be forbidden to download, and is not told so.
    if (window.parent === window) return;
    field.value = text;
    answer.textContent = say('backupAsText');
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
  const open = (): void => {
    if (field.value.trim().startsWith('{')) return void offer(words, parts, new Blob([field.value]), answer);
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
  return {
    title: words.say('backup'),
    body: [...fileControls(words, parts, field), html('hr'), ...textControls(words, parts, field)],
  };
}
