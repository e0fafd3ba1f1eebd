import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const TEMPLATE = new URL('play.html', import.meta.url);

/** Each page's attributes for the game, and the cards at its head. */
const PAGES = {
  'one-suit': { attributes: 'data-level="1"', hand: 'AS' },
  'two-suits': { attributes: 'data-level="2"', hand: 'QS QH' },
  'four-suits': { attributes: 'data-level="4"', hand: 'KC KD KS KH' },
  daily: { attributes: 'deal="daily"', hand: 'JS QS KS' },
};

/** One for each of the game's first rules, in their order. */
const RULE_DIAGRAMS = [
  '[## ## 6S*] to [## 7S]',
  '[## 9S* 8S* 7S*] to [## 10S]',
  '[## KS* QS*] to []',
  '[## ## ##] to [## 8S 3S*] [5S 4S QS*]',
];

const fileOf = (page, language) => (language === 'en' ? `${page}.html` : `${page}-${language}.html`);

const nameOf = (language) => new Intl.DisplayNames(language, { type: 'language' }).of(language);

/** Links to one page in each of some languages, each named in its own. */
export const linkTranslations = (page, languages) =>
  languages
    .map(
      (language) =>
        `<a href="${fileOf(page, language)}" lang="${language}" hreflang="${language}">${nameOf(language)}</a>`,
    )
    .join(' ');

/** The game's own words. */
async function messagesIn(language) {
  const file = language === 'en' ? 'english' : `languages/${language}`;
  const entry = fileURLToPath(new URL(`../src/messages/${file}.ts`, import.meta.url));
  const { outputFiles } = await build({ entryPoints: [entry], bundle: true, format: 'esm', write: false });
  const module = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  return module.ENGLISH ?? module.default;
}

/** What the template's `{{word name}}` stands for. */
function wordsOf(page, { language, languages, messages, words: { pages, ...common } }) {
  const own = pages[page];
  const link = (other, query = '', kind = '') =>
    `<a${kind} href="${fileOf(query ? page : other, language)}${query}">${pages[other].name}</a>`;
  const levels = Object.keys(PAGES).slice(0, 3);
  const rules = messages.rules.split('\n');
  return {
    ...common,
    ...own,
    language,
    languageScript: language === 'en' ? '' : `<script defer src="{{asset ${language}.js}}"></script>`,
    game: `<spider-game links hotkeys="page" ${PAGES[page].attributes}></spider-game>`,
    heading: own.title.split(/ ?[:：]/)[0],
    gameName: messages.title,
    hand: `{{diagram ${PAGES[page].hand}}}`,
    dailies:
      page === 'daily'
        ? `<p>${levels.map((level, index) => link(level, `?suits=${2 ** index}&amp;deal=daily`, ' class="button"')).join(' ')}</p>`
        : '',
    siblings: Object.keys(PAGES)
      .flatMap((other) => (other === page ? [] : link(other)))
      .join(' '),
    rulesTitle: messages.rulesTitle,
    goal: messages.goal.split('\n')[0],
    rules: RULE_DIAGRAMS.map(
      (diagram, index) =>
        `<li><div class="diagram cloth" aria-hidden="true">{{diagram ${diagram}}}</div><p>${rules[index]}</p></li>`,
    ).join(''),
    tipsTitle: messages.tipsTitle,
    tips: own.tips.map((tip) => `<li><p>${tip}</p></li>`).join(''),
    questionsTitle: common.questions,
    questions: own.questions
      .map(([question, answer]) => `<details><summary>${question}</summary><p>${answer}</p></details>`)
      .join(''),
    translations: linkTranslations(page, languages),
  };
}

/** A page to play on for each level and for the daily, in each language. `alternates` names it in every language. */
export async function playPages(languages) {
  const template = await readFile(TEMPLATE, 'utf8');
  const made = [];
  for (const language of languages) {
    const { default: words } = await import(`./words/${language}.js`);
    const messages = await messagesIn(language);
    for (const page of Object.keys(PAGES)) {
      const filling = wordsOf(page, { language, languages, messages, words });
      made.push({
        name: fileOf(page, language),
        page: template.replace(/\{\{word (\w+)\}\}/g, (_, name) => filling[name]),
        alternates: languages.map((other) => [other, fileOf(page, other)]),
      });
    }
  }
  return made;
}

/** The addresses that the rules in other languages once had, which lead to where they are now. */
export const forwardingPages = (languages) =>
  languages.map((language) => {
    const target = `${fileOf('one-suit', language)}#rules`;
    const head = `<meta name="robots" content="noindex"><meta http-equiv="refresh" content="0; url=${target}">`;
    const body = `<a href="${target}">${nameOf(language)}</a>`;
    return {
      name: `rules-${language}.html`,
      page: `<!doctype html><html lang="${language}"><head><meta charset="utf-8"><title>Spider</title>${head}</head><body>${body}</body></html>`,
    };
  });
