import type { Palette } from '../../src/elements/colours/palette.js';
import { hexOf } from './palettes.js';
import { type Property, understand } from './properties.js';

function make<Tag extends 'div' | 'input' | 'label' | 'p'>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

function makePicker({ control, label }: Property): HTMLInputElement | undefined {
  if (control === 'font' || control === 'picture') return undefined;
  if (control === 'none') return make('input', { type: 'checkbox', id: 'no-ornament' });
  const isColour = control === 'colour';
  const picker = make(
    'input',
    isColour ? { type: 'color' } : { type: 'range', max: `${control.max}`, step: `${control.step}` },
  );
  picker.setAttribute('aria-label', `${label} ${isColour ? 'colour' : 'slider'}`);
  return picker;
}

/** One property's row: a picker or slider, and a box that takes any CSS value. Empty leaves it to the theme. */
export class PropertyField {
  readonly element = make('div', { className: 'field' });
  readonly #text: HTMLInputElement;
  readonly #picker: HTMLInputElement | undefined;
  readonly #problem: HTMLElement;
  #wasLeftOut = false;

  constructor(readonly property: Property) {
    const { name, label, control } = property;
    const id = `spider-${name}`;
    const text = make('input', {
      id,
      type: 'text',
      placeholder: control === 'picture' ? 'The address of an image' : 'From the theme',
      hidden: control === 'none',
      autocapitalize: 'off',
      spellcheck: false,
    });
    const picker = makePicker(property);
    this.#problem = make('p', { id: `${id}-problem`, className: 'problem' });
    this.#problem.setAttribute('aria-live', 'polite');
    text.setAttribute('aria-describedby', this.#problem.id);
    if (control === 'font') text.setAttribute('list', 'fonts');
    picker?.addEventListener('input', () => {
      if (control === 'none') text.value = picker.checked ? 'none' : '';
      else text.value = picker.value + (typeof control === 'object' ? control.unit : '');
    });
    // A value is often wrong while it is being typed, so the complaint waits until it is finished.
    text.addEventListener('change', () => this.#complain(!this.value && !!text.value.trim()));
    this.element.append(
      make('label', { htmlFor: picker?.id || id, textContent: label }),
      picker ?? '',
      text,
      this.#problem,
    );
    this.#text = text;
    this.#picker = picker;
  }

  /** Empty unless the box holds a value that the game can use. */
  get value(): string {
    return understand(this.property, this.#text.value);
  }

  set value(value: string) {
    this.#text.value = value;
  }

  /** Brings the picker into line with the box, or with the theme when the box is empty. */
  refresh(palette: Palette, cardBack: string): void {
    const { property, value } = this;
    if (value || (!this.#text.value.trim() && !this.#wasLeftOut)) this.#complain(false);
    if (property.control === 'picture') this.#tryPicture(value);
    if (!this.#picker) return;
    if (property.control === 'none') this.#picker.checked = !!value;
    else if (property.control === 'colour') {
      const drawn = property.name === 'card-back' ? cardBack : hexOf(palette[property.name]);
      const shown = value || drawn;
      this.#picker.value = /#[\da-f]{6}/i.exec(shown)?.[0] ?? drawn;
      this.#picker.style.background = shown;
    } else if (typeof property.control === 'object') {
      const { unit, usual } = property.control;
      this.#picker.value = `${value.endsWith(unit) ? parseFloat(value) : usual}`;
    }
  }

  tellLeftOut(): void {
    this.#wasLeftOut = true;
    this.#problem.textContent =
      'The link had a picture or a value here that a link may not bring. Enter it again.';
  }

  #tryPicture(value: string): void {
    const [, src] = /^url\(["']?(.*?)["']?\)$/.exec(value) ?? [];
    if (!src) return;
    const onerror = (): void => {
      if (this.value === value)
        this.#problem.textContent = 'That picture does not load here. Check its address.';
    };
    Object.assign(new Image(), { onerror, src });
  }

  #complain(isWrong: boolean): void {
    this.#text.setAttribute('aria-invalid', `${isWrong}`);
    this.#problem.textContent = isWrong ? `That is not a CSS ${this.property.like}, so it is left out.` : '';
  }
}
