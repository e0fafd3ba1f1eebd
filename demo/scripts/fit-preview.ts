const ARTICLE_HEIGHT_PX = 640;

/** Gives the preview, as `--fit`, the scale at which an article's game is seen whole above the warning. */
export function fitPreview(preview: HTMLElement, warning: HTMLElement): void {
  const observer = new ResizeObserver(() => {
    const room = preview.clientHeight - warning.offsetHeight;
    preview.style.setProperty('--fit', String(Math.min(1, room / ARTICLE_HEIGHT_PX)));
  });
  for (const element of [preview, warning]) observer.observe(element);
}
