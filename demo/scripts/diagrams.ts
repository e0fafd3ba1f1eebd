/** Puts the cards into the diagrams, each in a task of its own so that a tap is never kept waiting. */
export async function showDiagrams(): Promise<void> {
  for (const template of document.querySelectorAll<HTMLTemplateElement>('.diagram > template')) {
    await new Promise((resolve) => setTimeout(resolve));
    template.replaceWith(template.content);
  }
}
