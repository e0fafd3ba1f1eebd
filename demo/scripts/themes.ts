import { paletteFor } from '../../src/elements/colours/palette.js';
import { Swatches } from '../../src/elements/colours/swatches.js';
import { enableCopyButtons } from './copy-buttons.js';
import { game, whenIdle, whenReady } from './game.js';
import { followBrowserLanguage } from './language.js';
import { contrastWarning, gapWarning } from './legibility.js';
import { keepInAddress, lookInAddress } from './look-address.js';
import { codeFor, EXAMPLES, type Look } from './looks.js';
import { keepOffline } from './offline.js';
import { CARD_BACKS } from './palettes.js';
import { PROPERTIES } from './properties.js';
import { PropertyField } from './property-field.js';

const form = document.querySelector('form')!;
const themeChoice = form.elements.namedItem('theme') as RadioNodeList;
const widthChoice = form.elements.namedItem('width') as RadioNodeList;
const preview = game.parentElement!;
/** Reads the colours as the game does, so that the warnings are about what it draws. */
const swatches = new Swatches();
const fields = PROPERTIES.map((property) => new PropertyField(property));

/** Shows the form's look in the game and in the code. */
function update(): void {
  const look: Look = {
    theme: themeChoice.value === 'any' ? null : (themeChoice.value as Look['theme']),
    values: {},
  };
  if (look.theme) game.setAttribute('theme', look.theme);
  else game.removeAttribute('theme');
  for (const { property, value } of fields) {
    if (value) look.values[property.name] = value;
    preview.style.setProperty(`--spider-${property.name}`, value);
  }
  preview.classList.toggle('phone', widthChoice.value === 'phone');
  const colours = swatches.read();
  const theme = look.theme ?? 'green';
  for (const field of fields) field.refresh(paletteFor(theme, colours), CARD_BACKS[theme]);
  const warnings = [contrastWarning(colours, look.theme), gapWarning(look.values.gap ?? '')];
  document.querySelector('#warning')!.textContent = warnings.join(' ').trim();
  keepInAddress(look);
  document.querySelector('#code')!.textContent = codeFor(look);
}

function startFrom({ theme, values }: Look): void {
  themeChoice.value = theme ?? 'any';
  for (const field of fields) field.value = values[field.property.name] ?? '';
  update();
}

function exampleButton(name: string, look: Look): HTMLButtonElement {
  const button = Object.assign(document.createElement('button'), { type: 'button', textContent: name });
  button.className = 'chip';
  button.style.setProperty('--swatch', look.values.table ?? '');
  button.addEventListener('click', () => startFrom(look));
  return button;
}

for (const field of fields) document.querySelector(`#${field.property.group}-fields`)!.append(field.element);
document
  .querySelector('#examples')!
  .append(...Object.entries(EXAMPLES).map((example) => exampleButton(...example)));
document
  .querySelector('#start-again')!
  .addEventListener('click', () => startFrom({ theme: null, values: {} }));
form.addEventListener('input', update);
swatches.element.hidden = true;
preview.append(swatches.element);
startFrom(lookInAddress());

followBrowserLanguage(game);
enableCopyButtons();
void whenReady().then(whenIdle).then(keepOffline);
