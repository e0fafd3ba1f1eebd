import type { Palette } from './palettes.js';
import { accepts, type Property } from './properties.js';

function make<Tag extends 'div' | 'input' | 'label' | 'p'>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

function makePicker({ control, label }: Property): HTMLInputElement | undefined {
  if (control === 'font') return undefined;
  if (control === 'colour') return make('input', { type: 'color', ariaLabel: `${label} colour` });
  return make('input', {
    type: 'range',
    max: `${control.max}`,
    step: `${control.step}`,
    ariaLabel: `${label} slider`,
  });
}

/** One property's row: a picker or slider, and a box that takes any CSS value. Empty leaves it to the theme. */
export class PropertyField {
  readonly element = make('div', { className: 'field' });
  readonly #text: HTMLInputElement;
  readonly #picker: HTMLInputElement | undefined;
  readonly #problem: HTMLElement;

  constructor(readonly property: Property) {
    const { name, label, control } = property;
    const id = `spider-${name}`;
    const text = make('input', {
      id,
      type: 'text',
      placeholder: 'From the theme',
      autocapitalize: 'off',
      spellcheck: false,
    });
    const picker = makePicker(property);
    this.#problem = make('p', { id: `${id}-problem`, className: 'problem', ariaLive: 'polite' });
    text.setAttribute('aria-describedby', this.#problem.id);
    if (control === 'font') text.setAttribute('list', 'fonts');
    picker?.addEventListener('input', () => {
      text.value = picker.value + (typeof control === 'object' ? control.unit : '');
    });
    // A value is often wrong while it is being typed, so the complaint waits until it is finished.
    text.addEventListener('change', () => this.#complain(!this.value && !!text.value.trim()));
    this.element.append(
      make('label', { htmlFor: id, textContent: label }),
      picker ?? '',
      text,
      this.#problem,
    );
    this.#text = text;
    this.#picker = picker;
  }

  /** Empty unless the box holds a value that the game can use. */
  get value(): string {
    const value = this.#text.value.trim();
    return accepts(this.property, value) ? value : '';
  }

  set value(value: string) {
    this.#text.value = value;
  }

  /** Brings the picker into line with the box, or with the theme when the box is empty. */
  refresh(palette: Palette): void {
    const { property, value } = this;
    if (value || !this.#text.value.trim()) this.#complain(false);
    if (!this.#picker || property.control === 'font') return;
    if (property.control === 'colour') {
      const shown = palette[property.name];
      this.#picker.value = /#[\da-f]{6}/i.exec(shown)?.[0] ?? this.#picker.value;
      this.#picker.style.background = shown;
    } else {
      const { unit, usual } = property.control;
      this.#picker.value = `${value.endsWith(unit) ? parseFloat(value) : usual}`;
    }
  }

  #complain(isWrong: boolean): void {
    this.#text.ariaInvalid = `${isWrong}`;
    this.#problem.textContent = isWrong ? `That is not a CSS ${this.property.like}, so it is left out.` : '';
  }
}
