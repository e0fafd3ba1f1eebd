import { isAtLeast } from './blog.js';

export const BLOCK = '[data-type="spider-solitaire/game"]';

export const editorFrame = (page) => page.frameLocator('[name="editor-canvas"]');

/** Where the post is edited: in a frame from WordPress 6.3, and in the page itself before that. */
export const canvasOf = (page) => (isAtLeast('6.3') ? editorFrame(page) : page);

export async function openEditor(page, path = '/wp-admin/post-new.php') {
  await page.goto(path);
  await page.waitForFunction(() => window.wp?.data?.select('core/editor')?.getCurrentPostId());
  await page.evaluate(() =>
    window.wp.data.dispatch('core/preferences').set('core/edit-post', 'welcomeGuide', false),
  );
}

/** Leaves the caret in the new post's first paragraph. */
export async function startPost(page, title) {
  await openEditor(page);
  await canvasOf(page).getByRole('textbox', { name: 'Add title' }).fill(title);
  await page.keyboard.press('Enter');
  await canvasOf(page).locator('[data-type="core/paragraph"]').waitFor();
}

export async function publishFromEditor(page) {
  await page.getByRole('button', { name: 'Publish', exact: true }).click();
  const panel = page.getByRole('region', { name: 'Editor publish' });
  await panel.getByRole('button', { name: 'Publish', exact: true }).click();
  return panel.getByRole('link', { name: 'View Post' }).getAttribute('href');
}
