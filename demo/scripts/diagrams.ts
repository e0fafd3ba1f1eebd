/** Puts the cards into each diagram as it comes into view. Drawing them all at once would hold up the first taps. */
export function showDiagrams(): void {
  const observer = new IntersectionObserver((entries) => {
    for (const { isIntersecting, target } of entries) {
      const template = isIntersecting && target.querySelector('template');
      if (template) template.replaceWith(template.content);
    }
  });
  for (const diagram of document.querySelectorAll('.diagram')) observer.observe(diagram);
}
