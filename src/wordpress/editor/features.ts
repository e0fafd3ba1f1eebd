import type { ReactNode } from 'react';
import type { Feature } from '../../controller/features.js';
import { checkbox, closedPanel } from './controls.js';
import type { BlockProps } from './options.js';

const featureNames = (): Record<Feature, string> => ({
  new: wp.i18n.__('New games', 'spider-solitaire'),
  undo: wp.i18n.__('Undo', 'spider-solitaire'),
  hint: wp.i18n.__('Hints', 'spider-solitaire'),
  solver: wp.i18n.__('Solver', 'spider-solitaire'),
  review: wp.i18n.__('Review', 'spider-solitaire'),
  practice: wp.i18n.__('Practice and lessons', 'spider-solitaire'),
  daily: wp.i18n.__('Calendar', 'spider-solitaire'),
  share: wp.i18n.__('Share', 'spider-solitaire'),
  games: wp.i18n.__('Your games', 'spider-solitaire'),
  statistics: wp.i18n.__('Statistics', 'spider-solitaire'),
  backup: wp.i18n.__('Backup', 'spider-solitaire'),
  settings: wp.i18n.__('Settings', 'spider-solitaire'),
});

export function FeaturesPanel({ attributes, setAttributes }: BlockProps): ReactNode {
  const leftOut = attributes.without.split(' ').filter(Boolean);
  const boxes = Object.entries(featureNames()).map(([name, label]) =>
    checkbox(label, !leftOut.includes(name), (isOffered) =>
      setAttributes({
        without: (isOffered ? leftOut.filter((other) => other !== name) : [...leftOut, name]).join(' '),
      }),
    ),
  );
  return closedPanel(wp.i18n.__('Features', 'spider-solitaire'), ...boxes);
}
