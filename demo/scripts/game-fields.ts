import { parseDeal } from '../../src/controller/dealing.js';
import { ENGLISH } from '../../src/messages/english.js';
import type { Options } from './options.js';

/** The builder's controls for the game's attributes. */
export class GameFields {
  #deal: HTMLInputElement;
  #features: HTMLInputElement[];

  constructor(private readonly form: HTMLFormElement) {
    this.#deal = form.querySelector('#deal')!;
    this.#features = [...form.querySelectorAll<HTMLInputElement>('[name=feature]')];
    // A date is wrong while it is being typed, so the complaint waits until it is finished.
    this.#deal.addEventListener('change', () => this.#complain());
  }

  get attributes(): Options['attributes'] {
    const deal = parseDeal(this.#deal.value);
    const attributes = {
      suits: this.#choice('suits').value,
      deal: typeof deal === 'object' ? '' : String(deal),
      grade: typeof deal === 'object' ? this.#choice('grade').value : '',
      theme: this.#choice('theme').value,
      without: this.#features.flatMap(({ checked, value }) => (checked ? [] : [value])).join(' '),
    };
    return Object.fromEntries(Object.entries(attributes).filter(([, value]) => value));
  }

  set attributes({ deal = '', without = '', ...choices }: Options['attributes']) {
    for (const name of ['suits', 'grade', 'theme']) {
      for (const radio of this.#choice(name) as Iterable<HTMLInputElement>)
        radio.checked = radio.value === (choices[name] ?? '');
    }
    for (const box of this.#features) box.checked = !without.split(' ').includes(box.value);
    this.#deal.value = deal;
  }

  /** A deal that is named has its own grade. */
  refresh(): void {
    const isNamed = !!this.attributes.deal;
    this.form.querySelector<HTMLFieldSetElement>('#grades')!.disabled = isNamed;
    if (isNamed || !this.#deal.value.trim()) this.#complain();
  }

  #choice(name: string): RadioNodeList {
    return this.form.elements.namedItem(name) as RadioNodeList;
  }

  #complain(): void {
    const deal = this.#deal.value.trim() && parseDeal(this.#deal.value);
    this.#deal.setAttribute('aria-invalid', String(typeof deal === 'object'));
    this.form.querySelector('#deal-problem')!.textContent =
      typeof deal === 'object' ? ENGLISH[deal.problem] : '';
  }
}
