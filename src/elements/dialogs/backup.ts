import { formatGame, parseGameOrTable } from '../../engine/game-text.js';
import { formatBackup } from '../../storage/backup.js';
import { isAtStake } from '../../storage/play.js';
import type { MergePreview } from '../../storage/preview-merge.js';
import { MOST_BACKUP_BYTES, type ReadBackup } from '../../storage/read-backup.js';
import { button, type Child, html } from '../dom.js';
import type { Sentences } from '../words/sentences.js';
import { copyButton, more, note, reply, row } from './controls.js';
import type { DialogContext } from './context.js';
import type { DialogContent } from './dialogs.js';
import { saveFile } from './save-file.js';

const FILE_NAME = 'spider-solitaire-backup.json';
const DAMAGED_NAMED = 10;

export function damageInWords(words: Sentences, { damaged }: ReadBackup): string {
  const names = damaged
    .slice(0, DAMAGED_NAMED)
    .map(({ position, deal }) =>
      words.say(deal ? 'damagedGame' : 'damagedEntry', { position, deal: String(deal) }),
    );
  const games = words.list(damaged.length > DAMAGED_NAMED ? [...names, '…'] : names, 'unit');
  return damaged.length ? words.say('gamesLeftOut', { count: damaged.length, games }) : '';
}

const isNews = ({ gains, erased, erases }: MergePreview): boolean =>
  Object.values(gains).some(Boolean) || !!erased || erases > 0;

/** What a merge leaves out. */
const leftOutInWords = (words: Sentences, backup: ReadBackup, { leavesOutTotals }: MergePreview): string =>
  [damageInWords(words, backup), leavesOutTotals && words.say('largerTotals')].filter(Boolean).join(' ');

/** What restoring a backup will do. `bringBack` is the box with which the player asks for erased results. */
function restoreQuestion(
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

/** Resolves to what there is to say instead, if anything. */
async function offerToRestore(
  { controller, dialogs, voice, words }: DialogContext,
  text: string,
): Promise<string> {
  const { content } = dialogs;
  const backup = await controller.profile.readBackup(text);
  // The dialog has closed if the player has changed meanwhile.
  if (dialogs.content !== content) return '';
  if ('problem' in backup) return words.say(backup.problem);
  const preview = controller.profile.previewMerge(backup);
  if (!isNews(preview)) return `${words.say('nothingNew')} ${leftOutInWords(words, backup, preview)}`;
  const bringBack = html('input', { type: 'checkbox', role: 'switch' });
  const restore = async (): Promise<void> => {
    const isStored = await controller.profile.merge(backup, bringBack.checked ? preview.erased : undefined);
    voice.show(words.say(isStored ? 'restored' : 'restoredUnsaved'));
  };
  dialogs.confirm('openFile', () => restoreQuestion(words, backup, preview, bringBack), restore);
  return '';
}

function fileControls(context: DialogContext, showText: (text: string) => void): Child[] {
  const { say } = context.words;
  const answer = reply();
  const picker = html('input', { type: 'file', hidden: true });
  const restore = async (file: File): Promise<void> => {
    answer.textContent =
      file.size > MOST_BACKUP_BYTES ? say('tooLarge') : await offerToRestore(context, await file.text());
  };
  picker.addEventListener('change', () => {
    const file = picker.files?.[0];
    picker.value = '';
    if (file) void restore(file);
  });
  const save = async (): Promise<void> => {
    const { backup, isWhole } = await context.controller.profile.backup();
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

function textControls(context: DialogContext, field: HTMLTextAreaElement): Child[] {
  const { newGames, snapshot, words } = context;
  const { offers, play } = snapshot();
  const { say } = words;
  const answer = reply();
  const open = async (): Promise<void> => {
    if (field.value.trim().startsWith('{'))
      return void (answer.textContent = await offerToRestore(context, field.value));
    const game = parseGameOrTable(field.value);
    if ('problem' in game) answer.textContent = say(game.problem, game);
    // Opening the game that is already on the table would count it as lost.
    else if (formatGame(game) === field.defaultValue) answer.textContent = say('sameGame');
    else if (offers.new) newGames.import(game);
    else answer.textContent = say('notABackup');
  };
  return [
    html('label', { for: 'line' }, say(offers.new ? 'gameLine' : 'backupLine')),
    field,
    offers.new && note(say('tableAbout')),
    offers.new && isAtStake(play) && note(say('countsAsLoss')),
    row(copyButton(field, answer, words), button({ class: 'plain' }, open, say('openLine'))),
    answer,
  ];
}

function backupDialog(context: DialogContext, view: { showsMore: boolean }): DialogContent {
  const { snapshot, words } = context;
  const attributes = { id: 'line', rows: 4, dir: 'ltr', spellcheck: 'false', autocapitalize: 'off' };
  const field = html('textarea', attributes, formatGame(snapshot().game));
  const texts = html('div', { class: 'sheet' }, ...textControls(context, field));
  const [opener] = more(words, view, [texts]);
  const showText = (text: string): void => {
    field.value = text;
    if (!texts.isConnected) opener!.click();
  };
  return { title: words.say('backup'), body: [...fileControls(context, showText), opener] };
}

export function openBackup(context: DialogContext): void {
  const view = { showsMore: false };
  context.dialogs.open(() => backupDialog(context, view));
}
