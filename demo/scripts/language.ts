/** From the build: the address of each language's file. */
declare const LANGUAGE_FILES: Record<string, string>;

const baseOf = (tag: string): string => tag.toLowerCase().split(/[-_]/)[0]!;

export function loadLanguage(tag: string): void {
  const src = LANGUAGE_FILES[baseOf(tag)];
  if (src) document.head.append(Object.assign(document.createElement('script'), { src }));
}

/**
 * Puts an element in the first of the browser's languages that the game speaks. A page's script comes
 * before the game's, so that the two files download side by side.
 */
export function followBrowserLanguage(element: HTMLElement): void {
  const tag = navigator.languages.find((tag) => baseOf(tag) === 'en' || baseOf(tag) in LANGUAGE_FILES);
  if (!tag) return;
  element.lang = tag;
  loadLanguage(tag);
}
