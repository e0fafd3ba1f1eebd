/** Machine translations. */
const LABELS: Record<string, string> = {
  de: 'Regeln, Tipps und Tagesspiele',
  es: 'Reglas, consejos y repartos del día',
  fr: 'Règles, conseils et donnes du jour',
  ja: 'ルール・コツ・今日の配札',
  pt: 'Regras, dicas e jogos do dia',
};

const tab = document.querySelector<HTMLAnchorElement>('.more')!;

/** The tab lies on the game's cloth, so it speaks the game's language, and leads to a page that does. */
export function translateTab(language: string): void {
  const base = language.toLowerCase().split('-')[0]!;
  const label = LABELS[base];
  if (!label) return;
  tab.lang = language;
  tab.href = `rules-${base}.html`;
  tab.querySelector('span')!.textContent = label;
}

export function keepTabUnderDialogs(game: HTMLElement): void {
  const dialog = game.shadowRoot?.querySelector<HTMLDialogElement>('dialog[part=dialog]');
  if (!dialog) return;
  const follow = (): unknown => tab.classList.toggle('under', dialog.open);
  new MutationObserver(follow).observe(dialog, { attributeFilter: ['open'] });
}
