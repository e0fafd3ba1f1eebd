import { enableCopyButtons } from './copy-buttons.js';
import { game, whenIdle, whenReady } from './game.js';
import { followBrowserLanguage } from './language.js';
import { warningFor } from './legibility.js';
import { codeFor, EXAMPLES, type Look } from './looks.js';
import { keepOffline } from './offline.js';
import { PALETTES } from './palettes.js';
import { PROPERTIES } from './properties.js';
import { PropertyField } from './property-field.js';

const form = document.querySelector('form')!;
const themeChoice = form.elements.namedItem('theme') as RadioNodeList;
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
    game.style.setProperty(`--spider-${property.name}`, value);
  }
  const theme = PALETTES[look.theme ?? 'green'];
  // Dialogs take the page's cloth until they are given a colour of their own.
  const palette = { ...theme, dialog: look.values.table ?? theme.dialog, ...look.values };
  for (const field of fields) field.refresh(palette);
  document.querySelector('#warning')!.textContent = warningFor(palette);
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
update();

followBrowserLanguage(game);
enableCopyButtons();
void whenReady().then(whenIdle).then(keepOffline);
