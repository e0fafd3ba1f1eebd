/** Blocks as the editor saves them. */

const block = (name, attributes, html) =>
  `<!-- wp:${name} ${JSON.stringify(attributes)} -->${html}<!-- /wp:${name} -->`;

export const gameBlock = (attributes = {}) =>
  `<!-- wp:spider-solitaire/game ${JSON.stringify(attributes)} /-->`;

export const paragraph = (text) => block('paragraph', {}, `<p>${text}</p>`);

export const shortcodeBlock = (text) => block('shortcode', {}, text);

export const heading = (text) => block('heading', {}, `<h2>${text}</h2>`);

export const listItem = (text) => block('list', {}, `<ul>${block('list-item', {}, `<li>${text}</li>`)}</ul>`);

export const tableRow = (...cells) =>
  block(
    'table',
    { hasFixedLayout: false },
    `<figure class="wp-block-table"><table><tbody><tr><td>${cells.join('</td><td>')}</td></tr></tbody></table></figure>`,
  );

const group = (layout, inside) => block('group', { layout }, `<div class="wp-block-group">${inside}</div>`);

export const row = (inside, layout) => group({ type: 'flex', flexWrap: 'nowrap', ...layout }, inside);

export const stack = (inside, layout) => group({ type: 'flex', orientation: 'vertical', ...layout }, inside);

export const grid = (inside) => group({ type: 'grid', columnCount: 2 }, inside);

const column = (inside) => block('column', {}, `<div class="wp-block-column">${inside}</div>`);

export const columns = (...insides) =>
  block('columns', {}, `<div class="wp-block-columns">${insides.map(column).join('')}</div>`);

export const details = (inside) =>
  block(
    'details',
    { showContent: true },
    `<details class="wp-block-details" open><summary>Play</summary>${inside}</details>`,
  );

/** Away from the centre, a Cover shrinks its content to fit. */
export function cover(inside, { inCorner = false } = {}) {
  const position = inCorner ? ' has-custom-content-position is-position-top-left' : '';
  const shade =
    '<span aria-hidden="true" class="wp-block-cover__background has-background-dim-100 has-background-dim"></span>';
  return block(
    'cover',
    inCorner ? { contentPosition: 'top left' } : {},
    `<div class="wp-block-cover${position}">${shade}<div class="wp-block-cover__inner-container">${inside}</div></div>`,
  );
}
