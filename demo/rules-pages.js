import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const TOPICS = ['goal', 'rules', 'controls', 'tips'];

async function messagesIn(language) {
  const entry = fileURLToPath(new URL(`../src/messages/languages/${language}.ts`, import.meta.url));
  const { outputFiles } = await build({ entryPoints: [entry], bundle: true, format: 'esm', write: false });
  return (await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`)).default;
}

function pageIn(language, messages) {
  const level = (count) =>
    (
      messages.suits[new Intl.PluralRules(language).select(count)] ??
      messages.suits.other ??
      messages.suits
    ).replace('{count}', count);
  const dailies = [1, 2, 4].map(
    (suits) => `<a class="button" href="./?suits=${suits}&amp;deal=daily">${level(suits)}</a>`,
  );
  const points = (topic) => messages[topic].split('\n').map((point) => `<li>${point}</li>`);
  const topics = TOPICS.map(
    (topic) => `<h2>${messages[`${topic}Title`]}</h2><ul>${points(topic).join('')}</ul>`,
  );
  return `<!doctype html>
<html lang="${language}">
  <head>
    <meta charset="utf-8" />
    <title>${messages.title}: ${messages.help}</title>
    {{part head}}
  </head>
  <body>
    <header class="masthead night">
      <a class="brand" href="./"><img src="icons/icon.svg" alt="" width="32" height="32" />${messages.backToMine}</a>
    </header>
    <main class="guide">
      <h1>${messages.help}</h1>
      ${topics.join('\n')}
      <h2>${messages.daily}</h2>
      <p>${dailies.join(' ')}</p>
      <p>${messages.translationNote}</p>
    </main>
  </body>
</html>
`;
}

/** The rules and today's deals in each of the game's other languages, made from the game's own words. */
export const rulesPages = (languages) =>
  Promise.all(
    languages.map(async (language) => [
      `rules-${language}.html`,
      pageIn(language, await messagesIn(language)),
    ]),
  );
