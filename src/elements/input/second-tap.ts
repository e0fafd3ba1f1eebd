const WITHIN_MS = 300;
const WITHIN_PX = 8;

/** Spots the second half of a double click, so that it is one action on a card, the stock or a dialog. */
export class SecondTap {
  /** Whether the latest release of a pointer was one. */
  happened = false;
  #first: { timeStamp: number; clientX: number; clientY: number } | undefined;

  constructor(frame: HTMLElement) {
    frame.addEventListener('pointerup', (event) => this.#judge(event), true);
    frame.addEventListener(
      'click',
      (event) => {
        // A click from the keyboard has no detail. Undo and its like are meant to be pressed quickly.
        if (
          !this.happened ||
          !event.detail ||
          (event.target as Element).closest('[data-repeats], label, textarea')
        )
          return;
        event.preventDefault();
        event.stopPropagation();
      },
      true,
    );
  }

  /** The end of a drag is not a tap. */
  forget(): void {
    this.#first = undefined;
  }

  #judge({ timeStamp, clientX, clientY }: PointerEvent): void {
    const first = this.#first;
    this.happened =
      !!first &&
      timeStamp - first.timeStamp < WITHIN_MS &&
      Math.hypot(clientX - first.clientX, clientY - first.clientY) <= WITHIN_PX;
    if (!this.happened) this.#first = { timeStamp, clientX, clientY };
  }
}
