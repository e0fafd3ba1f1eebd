import { html } from '../dom.js';
import { share } from './share.js';

/** Long enough for any browser to have started the download. */
const KEEP_URL_MS = 10_000;

/** Hands a file to the player. Resolves to false if it may not have reached them. */
export async function saveFile(file: File): Promise<boolean> {
  // An app installed on iOS cannot download, but it can share.
  if ((navigator as { standalone?: boolean }).standalone && navigator.maxTouchPoints > 0)
    return share({ files: [file] });
  const href = URL.createObjectURL(file);
  html('a', { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
  // A frame may be forbidden to download, and is not told so.
  return window.parent === window;
}
