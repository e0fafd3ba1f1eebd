import { html } from '../dom.js';
import { addMessages, followLanguage, stopFollowingLanguage } from '../language.js';
import { BaseElement } from '../shadow.js';

/** These two came last of all that the game needs: to Safari in 16.4, and to Firefox in 110. */
export const canDrawGame = (): boolean =>
  'adoptedStyleSheets' in document && CSS.supports('container-type', 'size');

/** Stands in for `<spider-game>` in a browser that cannot draw it, and says so. */
export class TooOld extends BaseElement {
  static addMessages = addMessages;
  /** A page's script that waits for the game goes on waiting, and meets no error. */
  readonly ready = new Promise<void>(() => undefined);
  readonly state = null;
  #sentence = html('p');

  constructor() {
    super();
    this.attachShadow({ mode: 'open' }).append(this.#sentence);
  }

  connectedCallback(): void {
    followLanguage(this, ({ say }) => {
      this.#sentence.textContent = say('tooOld');
    });
  }

  disconnectedCallback(): void {
    stopFollowingLanguage(this);
  }
}
