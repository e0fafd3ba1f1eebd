// What tells a search engine about the site. Most of it needs the site's full address.

/** Reads `SITE_URL`. Gives the address of the site's folder, or nothing if it is not set. */
export function readSiteUrl(text = '') {
  const typed = text.trim();
  if (!typed) return undefined;
  if (!/^https?:\/\/[^?#]+$/i.test(typed) || !URL.canParse(typed))
    throw new Error(`SITE_URL must be an address such as https://example.com/spider/, not "${typed}"`);
  return new URL(typed.replace(/\/?$/, '/')).href;
}

const isListed = (page) => !page.includes('content="noindex"');

const addressOf = (name, siteUrl) => siteUrl + (name === 'index.html' ? '' : name);

const textOf = (markup) => markup.replace(/<.*?>/gs, '').replace(/\s+/g, ' ').trim();

/** Read off the page itself, so that the two cannot differ. */
function structuredDataOf(page, url) {
  const find = (pattern) => textOf(pattern.exec(page)[1]);
  const questions = [...page.matchAll(/<summary>(.*?)<\/summary>(.*?)<\/details>/gs)];
  const game = {
    '@type': ['VideoGame', 'WebApplication'],
    name: find(/<h1>(.*?)<\/h1>/s),
    description: find(/name="description"\s+content="(.*?)"/s),
    inLanguage: find(/<html lang="(.*?)"/),
    url,
    applicationCategory: 'GameApplication',
    operatingSystem: 'Any',
    playMode: 'https://schema.org/SinglePlayer',
    offers: { '@type': 'Offer', price: 0, priceCurrency: 'USD' },
  };
  const mainEntity = questions.map(([, question, answer]) => ({
    '@type': 'Question',
    name: textOf(question),
    acceptedAnswer: { '@type': 'Answer', text: textOf(answer) },
  }));
  return { '@context': 'https://schema.org', '@graph': [game, { '@type': 'FAQPage', mainEntity }] };
}

/** Adds to a page's head its own address, those of its translations, and for a page to play on, structured data. */
export function describePage({ name, page, alternates = [] }, siteUrl) {
  if (!isListed(page)) return page;
  const url = siteUrl && addressOf(name, siteUrl);
  const fallback = alternates.flatMap(([language, file]) => (language === 'en' ? [['x-default', file]] : []));
  const links = [...alternates, ...fallback].map(
    ([language, file]) => `<link rel="alternate" hreflang="${language}" href="${siteUrl}${file}" />`,
  );
  const head = [
    ...(url ? [`<link rel="canonical" href="${url}" />`, ...links] : []),
    page.includes('class="first-screen"')
      ? `<script type="application/ld+json">${JSON.stringify(structuredDataOf(page, url))}</script>`
      : '',
  ];
  return page.replace('</head>', () => `${head.join('')}</head>`);
}

/** A crawler reads `robots.txt` only at the root of a host. Under a path, give it the sitemap by hand. */
export function crawlerFiles(pages, siteUrl) {
  if (!siteUrl) return [];
  const urls = pages
    .filter(({ page }) => isListed(page))
    .map(({ name }) => `<url><loc>${addressOf(name, siteUrl).replaceAll('&', '&amp;')}</loc></url>\n`);
  const sitemap = `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${urls.join('')}</urlset>\n`;
  return [
    ['sitemap.xml', sitemap],
    ['robots.txt', `User-agent: *\nAllow: /\nSitemap: ${siteUrl}sitemap.xml\n`],
  ];
}
