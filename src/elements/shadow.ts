/** A server has no `HTMLElement`, and importing the module there must not throw. */
export const BaseElement = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

/**
 * Always true. Dark Reader recolours half of a card and leaves it unreadable, but it passes over rules
 * that name print, so the game keeps its own colours whole.
 */
const ALL_MEDIA = '@media print, not print';

/** A constructed sheet serves only the document that made it. */
const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/** Constructed stylesheets pass a strict content security policy, where `<style>` does not. */
export function adoptStyles(root: ShadowRoot, styles: readonly string[]): void {
  const { ownerDocument } = root;
  const view = ownerDocument.defaultView;
  if (!view) return;
  const made = sheets.get(ownerDocument) ?? new Map<string, CSSStyleSheet>();
  sheets.set(ownerDocument, made);
  root.adoptedStyleSheets = styles.map((text) => {
    let sheet = made.get(text);
    if (!sheet) {
      sheet = new view.CSSStyleSheet();
      sheet.replaceSync(`${ALL_MEDIA} {${text}}`);
      made.set(text, sheet);
    }
    return sheet;
  });
}

export function styledShadow(host: HTMLElement, styles: readonly string[]): ShadowRoot {
  const root = host.attachShadow({ mode: 'open' });
  adoptStyles(root, styles);
  return root;
}
