import { setAttributes } from '../dom.js';
import { formatColour, isDark } from './colour.js';
import type { Palette } from './palette.js';

/** Gives the stylesheets a palette as private properties, and tells them which surfaces are light. */
export function paint(frame: HTMLElement, palette: Palette): void {
  for (const [name, colour] of Object.entries(palette)) {
    frame.style.setProperty(`--spider-_${name}`, formatColour(colour));
  }
  setAttributes(frame, {
    'data-light-table': !isDark(palette.table),
    'data-light-dialogs': !isDark(palette.dialog),
    'data-dark-cards': isDark(palette['card-face']),
  });
}
