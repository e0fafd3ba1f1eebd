import cardStyles from '../../elements/card/card.css';
import { drawBack, drawFace } from '../../elements/card/face.js';
import { paint } from '../../elements/colours/paint.js';
import { paletteFor } from '../../elements/colours/palette.js';
import { Swatches } from '../../elements/colours/swatches.js';
import columnStyles from '../../elements/column/column.css';
import { html } from '../../elements/dom.js';
import layoutStyles from '../../elements/styles/layout.css';
import themeStyles from '../../elements/styles/themes.css';
import type { Level } from '../../engine/cards.js';
import { dealTable } from '../../engine/deals.js';
import type { Column } from '../../engine/table.js';
import type { Theme } from '../../storage/settings.js';
import previewStyles from './preview.css';

export interface Preview {
  suits: Level;
  deal: number;
  theme: Theme | undefined;
  /** The `--spider-*` properties, by the rest of their names. */
  properties: Record<string, string>;
  title: string;
  caption: string;
}

/** A `<style>`, because a constructed sheet is dropped when its element moves into the editor's frame. */
function drawInside(host: HTMLElement, styles: string, ...children: Node[]): HTMLElement {
  const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
  root.replaceChildren(html('style', {}, styles), ...children);
  return host;
}

const faceDownCard = (): HTMLElement =>
  drawInside(html('div', { 'face-down': true }), cardStyles, drawBack());

function column({ hidden, cards }: Column): HTMLElement {
  const faces = cards.map(({ rank, suit }) => drawInside(html('div'), cardStyles, drawFace(rank, suit)));
  return drawInside(html('div', {}, ...hidden.map(faceDownCard), ...faces), columnStyles, html('slot'));
}

/** The opening table, in the game's own art but in plain elements: no script runs in the editor's frame. */
export function drawPreview(
  host: HTMLElement,
  { suits, deal, theme, properties, title, caption }: Preview,
): void {
  for (const name of [...host.style].filter((name) => name.startsWith('--spider-')))
    host.style.removeProperty(name);
  for (const [name, value] of Object.entries(properties)) host.style.setProperty(`--spider-${name}`, value);
  const { columns, stock } = dealTable(suits, deal);
  const still = html(
    'div',
    { class: 'still' },
    html('div', { class: 'still-title' }, html('b', {}, title), html('span', {}, caption)),
    html('div', { class: 'still-columns', 'aria-hidden': 'true' }, ...columns.map(column)),
    html('div', { class: 'still-stock', 'aria-hidden': 'true' }, ...stock.map(faceDownCard)),
  );
  const frame = html('div', { class: 'frame', 'data-theme': theme }, still);
  const swatches = new Swatches();
  drawInside(
    host,
    themeStyles + layoutStyles + previewStyles,
    html('div', { class: 'footprint' }, html('div', { class: 'sizer' })),
    swatches.element,
    frame,
  );
  paint(frame, paletteFor(theme ?? 'green', swatches.read()));
}
