import { createRequire } from 'node:module';
import { FLOOR } from '../../browsers.config.js';

export const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

const versionOf = (text) => parseFloat(String(text).replace('≤', ''));

const holdsAt = (version) => (support) =>
  !support.flags &&
  !support.prefix &&
  !support.alternative_name &&
  versionOf(support.version_added) <= version &&
  !(versionOf(support.version_removed) <= version);

/** The browsers of the floor that lack a feature of MDN's data, as a phrase. It is empty if none does. */
export const lackedBy = (feature) =>
  Object.entries(FLOOR)
    .filter(
      ([name, version]) =>
        feature?.__compat && ![feature.__compat.support[name]].flat().some(holdsAt(version)),
    )
    .map((browser) => browser.join(' '))
    .join(', ');
