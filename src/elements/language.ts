import { type Wording, wordingFor } from '../messages/catalogue.js';

const followers = new Map<Element, { language: string; reword: (wording: Wording) => void }>();
let observer: MutationObserver | undefined;

/** The nearest `lang`, looking out through shadow roots. */
function languageOf(element: Element): string {
  const root = element.getRootNode();
  return (
    element.closest('[lang]')?.getAttribute('lang') ??
    (root instanceof ShadowRoot ? languageOf(root.host) : '')
  );
}

/** Gives new words to each element whose language has changed, or to all if the catalogue has. */
export function reword(all = false): void {
  for (const [element, follower] of followers) {
    const language = languageOf(element);
    if (all || language !== follower.language) follower.reword(wordingFor(language));
    follower.language = language;
  }
}

/** Calls back now, and whenever the element's words change, until `stopFollowingLanguage`. */
export function followLanguage(element: Element, callback: (wording: Wording) => void): void {
  const language = languageOf(element);
  followers.set(element, { language, reword: callback });
  observer ??= new MutationObserver(() => reword());
  for (const root of [document, element.getRootNode()]) {
    observer.observe(root, { subtree: true, attributeFilter: ['lang'] });
  }
  callback(wordingFor(language));
}

export function stopFollowingLanguage(element: Element): void {
  if (followers.delete(element) && !followers.size) observer?.disconnect();
}
