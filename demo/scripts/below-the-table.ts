/**
 * What lies under the table is near enough to the screen to be laid out at once, with all its fonts. This
 * has it wait for the game, or for a reader who scrolls to it first.
 */
export function holdBackUntil(tableIsShown: Promise<unknown>): void {
  if (location.hash) return;
  const { classList } = document.documentElement;
  const show = (): void => classList.remove('waiting');
  classList.add('waiting');
  addEventListener('scroll', show, { once: true });
  void tableIsShown.then(show);
}
