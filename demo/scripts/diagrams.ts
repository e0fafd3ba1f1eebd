import { whenIdle } from './game.js';

/** Puts the cards into the diagrams, one diagram in each lull. */
export async function showDiagrams(): Promise<void> {
  for (const template of document.querySelectorAll<HTMLTemplateElement>('.diagram > template')) {
    await whenIdle();
    template.replaceWith(template.content);
  }
}
