import { html } from '../dom.js';

/** Long enough for any browser to have started the download. */
const KEEP_URL_MS = 10_000;

/** Hands a file to the player. An app installed on iOS cannot download, but it can share. */
export function saveFile(file: File): void {
  const isInstalledOnIos = (navigator as { standalone?: boolean }).standalone && navigator.maxTouchPoints > 0;
  if (isInstalledOnIos) {
    // Closing the share sheet rejects, and needs no answer.
    // eslint-disable-next-line floor/script -- Only iOS gets here.
    navigator.share({ files: [file] }).catch(() => undefined);
    return;
  }
  const href = URL.createObjectURL(file);
  html('a', { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}
