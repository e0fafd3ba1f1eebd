import { addToCatalogue, type Messages, type Wording, wordingFor } from '../messages/catalogue.js';

const followers = new Map<Element, { language: string; reword: (wording: Wording) => void }>();
let observer: MutationObserver | undefined;

/** The nearest `lang`, looking out through shadow roots. */
function languageOf(element: Element): string {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return element.closest('[lang]')?.getAttribute('lang') ?? (host ? languageOf(host) : '');
}

/** Gives new words to each element that a change of `lang` or `dir` may have reached. */
function notice(changes: MutationRecord[]): void {
  const isTurned = changes.some(({ attributeName }) => attributeName === 'dir');
  for (const [element, follower] of followers) {
    const language = languageOf(element);
    if (isTurned || language !== follower.language) follower.reword(wordingFor(language));
    follower.language = language;
  }
}

/** Adds or replaces words in a language, for every element on the page. */
export function addMessages(language: string, messages: Messages): void {
  addToCatalogue(language, messages);
  for (const [element, follower] of followers) follower.reword(wordingFor(languageOf(element)));
}

/** Calls back now, and whenever the element's words change, until `stopFollowingLanguage`. */
export function followLanguage(element: Element, callback: (wording: Wording) => void): void {
  const language = languageOf(element);
  followers.set(element, { language, reword: callback });
  observer ??= new MutationObserver(notice);
  for (const root of [element.ownerDocument, element.getRootNode()]) {
    observer.observe(root, { subtree: true, attributeFilter: ['lang', 'dir'] });
  }
  callback(wordingFor(language));
}

export function stopFollowingLanguage(element: Element): void {
  if (followers.delete(element) && !followers.size) observer?.disconnect();
}
