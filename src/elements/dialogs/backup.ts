import { LEVELS } from '../../engine/cards.js';
import { formatGame, parseGame } from '../../engine/game-text.js';
import { type Backup, formatBackup, readBackup } from '../../storage/backup.js';
import { button, type Child, html } from '../dom.js';
import type { Stage } from '../game/stage.js';
import type { Sentences } from '../sentences.js';
import { copyButton, note, reply, row } from './controls.js';
import type { DialogContent } from './dialogs.js';

/** Long enough for any browser to have started the download. */
const KEEP_URL_MS = 10_000;

function download(backup: Backup): void {
  const href = URL.createObjectURL(new Blob([formatBackup(backup)], { type: 'application/json' }));
  html('a', { href, download: 'spider-solitaire-backup.json' }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

function summary(title: 'now' | 'inFile', { record, statistics }: Backup, words: Sentences): Child[] {
  const total = (name: 'played' | 'won'): number =>
    LEVELS.reduce((sum, suits) => sum + statistics[suits][name], 0);
  const lines = [
    words.game(record.game),
    words.say('totals', { played: total('played'), won: total('won') }),
  ];
  return [html('h3', {}, words.say(title)), html('ul', {}, ...lines.map((line) => html('li', {}, line)))];
}

function fileControls({ controller, dialogs, voice, words }: Stage): Child[] {
  const { say } = words;
  const answer = reply();
  const picker = html('input', { type: 'file', hidden: true });
  const offer = async (file: File): Promise<void> => {
    const backup = await readBackup(file);
    picker.value = '';
    if ('problem' in backup) return void (answer.textContent = say(backup.problem));
    dialogs.confirm(
      'openFile',
      () => [
        html('p', {}, say('restoreQuestion')),
        ...summary('now', controller.backup(), words),
        ...summary('inFile', backup, words),
      ],
      () => (controller.restore(backup), voice.show(say('restored'))),
    );
  };
  picker.addEventListener('change', () => picker.files?.[0] && void offer(picker.files[0]));
  return [
    html('p', {}, say('backupAbout')),
    row(
      button({ class: 'primary', 'data-first': true }, () => download(controller.backup()), say('saveFile')),
      button({ class: 'plain' }, () => picker.click(), say('openFile')),
      picker,
    ),
    answer,
  ];
}

function lineControls({ controller, words }: Stage): Child[] {
  const { say } = words;
  const line = formatGame(controller.record!.game);
  const answer = reply();
  const field = html('textarea', { id: 'line', rows: 3, dir: 'ltr', spellcheck: 'false' }, line);
  const open = (): void => {
    const game = parseGame(field.value);
    if ('problem' in game) answer.textContent = say(game.problem, { move: game.move });
    // Opening the game that is already on the table would count it as lost.
    else if (formatGame(game) === line) answer.textContent = say('sameGame');
    else controller.importGame(game);
  };
  return [
    html('label', { for: 'line' }, say('gameLine')),
    field,
    controller.isAtStake && note(say('countsAsLoss')),
    row(copyButton(field, answer, words), button({ class: 'plain' }, open, say('openLine'))),
    answer,
  ];
}

export const backupDialog = (stage: Stage): DialogContent => ({
  title: stage.words.say('backup'),
  body: [...fileControls(stage), html('hr'), ...lineControls(stage)],
});
