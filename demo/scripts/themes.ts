import { paletteFor } from '../../src/elements/colours/palette.js';
import { Swatches } from '../../src/elements/colours/swatches.js';
import { reflect } from '../../src/elements/dom.js';
import { parseTheme } from '../../src/elements/game/attributes.js';
import { keepInAddress, optionsKept } from './builder-address.js';
import { enableCopyButtons } from './copy-buttons.js';
import { fitPreview } from './fit-preview.js';
import { game, whenIdle, whenReady } from './game.js';
import { GameFields } from './game-fields.js';
import { followBrowserLanguage } from './language.js';
import { contrastWarning, gapWarning } from './legibility.js';
import { EXAMPLES, type Look } from './looks.js';
import { keepOffline } from './offline.js';
import type { Options } from './options.js';
import { CARD_BACKS } from './palettes.js';
import { PROPERTIES } from './properties.js';
import { PropertyField } from './property-field.js';
import { SNIPPETS } from './snippets.js';

/** The preview has all four suits to show, unless the owner chooses a level or a deal. */
const SAMPLE = { suits: '4', deal: '617' };
const PREVIEWED = ['suits', 'deal', 'grade', 'theme', 'without'];

const form = document.querySelector('form')!;
const preview = game.parentElement!;
/** Reads the colours as the game does, so that the warnings are about what it draws. */
const swatches = new Swatches();
const gameFields = new GameFields(form);
const fields = PROPERTIES.map((property) => new PropertyField(property));
const chosen = (name: string): string =>
  document.querySelector<HTMLInputElement>(`[name=${name}]:checked`)!.value;

function showGame({ attributes }: Options): void {
  const shown: Options['attributes'] = {
    ...(!attributes.deal && !attributes.grade && SAMPLE),
    ...attributes,
  };
  for (const name of PREVIEWED) reflect(game, name, shown[name]);
  for (const { property, value } of fields) preview.style.setProperty(`--spider-${property.name}`, value);
  preview.dataset.width = chosen('width');
}

function showCode(options: Options): void {
  const kind = chosen('snippet') as keyof typeof SNIPPETS;
  const { code, leftOut } = SNIPPETS[kind](options);
  const labels = PROPERTIES.filter(({ name }) => leftOut.includes(name)).map(({ label }) => label);
  document.querySelector('#code')!.textContent = code;
  document.querySelector('#left-out')!.textContent = labels.length
    ? `This form takes no pictures, so it leaves out: ${labels.join(', ')}.`
    : '';
  for (const advice of document.querySelectorAll<HTMLElement>('[data-snippet]'))
    advice.hidden = advice.dataset.snippet !== kind;
}

/** Shows the form's options in the game and in the code. */
function update(): void {
  const values = Object.fromEntries(
    fields.filter(({ value }) => value).map(({ property, value }) => [property.name, value]),
  );
  const options = { attributes: gameFields.attributes, values };
  const theme = parseTheme(options.attributes.theme ?? '') ?? null;
  showGame(options);
  showCode(options);
  keepInAddress(options);
  const colours = swatches.read();
  gameFields.refresh();
  for (const field of fields)
    field.refresh(paletteFor(theme ?? 'green', colours), CARD_BACKS[theme ?? 'green']);
  const warnings = [contrastWarning(colours, theme), gapWarning(values.gap ?? '')];
  document.querySelector('#warning')!.textContent = warnings.join(' ').trim();
}

function startFrom({ attributes, values }: Options): void {
  gameFields.attributes = attributes;
  for (const field of fields) field.value = values[field.property.name] ?? '';
  update();
}

/** An example sets the look, and leaves the game and the brand as they are. */
function wear({ theme, values }: Look): void {
  const brand = fields
    .filter(({ property }) => property.group === 'brand')
    .map(({ property, value }) => [property.name, value] as const);
  startFrom({
    attributes: { ...gameFields.attributes, theme: theme ?? '' },
    values: { ...values, ...Object.fromEntries(brand) },
  });
}

function exampleButton(name: string, look: Look): HTMLButtonElement {
  const button = Object.assign(document.createElement('button'), { type: 'button', textContent: name });
  button.className = 'chip';
  button.style.setProperty('--swatch', look.values.table ?? '');
  button.addEventListener('click', () => wear(look));
  return button;
}

for (const field of fields) document.querySelector(`#${field.property.group}-fields`)!.append(field.element);
document
  .querySelector('#examples')!
  .append(...Object.entries(EXAMPLES).map((example) => exampleButton(...example)));
document
  .querySelector('#start-again')!
  .addEventListener('click', () => startFrom({ attributes: {}, values: {} }));
document.querySelector('main')!.addEventListener('input', ({ target }) => target === game || update());
swatches.element.hidden = true;
preview.append(swatches.element);
const kept = optionsKept();
startFrom(kept);
for (const field of fields) if (kept.ignored.includes(field.property.name)) field.tellLeftOut();

followBrowserLanguage(game);
enableCopyButtons();
void whenReady().then(whenIdle).then(keepOffline);
fitPreview(game.parentElement!, document.getElementById('warning')!);
