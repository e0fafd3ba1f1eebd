import type { Settings } from '../../storage/settings.js';
import { button, setAttributes } from '../dom.js';
import { icon } from '../icons.js';
import type { Sentences } from '../words/sentences.js';
import type { Sounds } from './sounds.js';

/** The button on the table that turns sound on and off. */
export class Speaker {
  readonly button: HTMLElement;
  #isOn: boolean | undefined;

  constructor(
    private readonly words: Sentences,
    private readonly sounds: Sounds,
    change: (changes: Partial<Settings>) => void,
  ) {
    this.button = button({ class: 'speaker', role: 'switch' }, () => {
      change({ sounds: !this.#isOn });
      sounds.play('move');
    });
  }

  draw({ settings: { sounds: isOn } }: { settings: Settings }): void {
    const label = this.words.say('sounds');
    setAttributes(this.button, { 'aria-label': label, title: label, 'aria-checked': String(isOn) });
    if (isOn === this.#isOn) return;
    this.#isOn = isOn;
    this.button.replaceChildren(icon(isOn ? 'soundOn' : 'soundOff'));
    if (!isOn) this.sounds.close();
  }
}
