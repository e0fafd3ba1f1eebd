import type { ReactNode } from 'react';
import type { Feature } from '../../controller/features.js';
import { checkbox, closedPanel } from './controls.js';
import type { BlockProps } from './options.js';

const { __ } = wp.i18n;

const featureNames = (): Record<Feature, string> => ({
  new: __('New games', 'spider-solitaire'),
  undo: __('Undo', 'spider-solitaire'),
  hint: __('Hints', 'spider-solitaire'),
  solver: __('Solver', 'spider-solitaire'),
  review: __('Review', 'spider-solitaire'),
  practice: __('Practice and lessons', 'spider-solitaire'),
  daily: __('Calendar', 'spider-solitaire'),
  share: __('Share', 'spider-solitaire'),
  games: __('Your games', 'spider-solitaire'),
  statistics: __('Statistics', 'spider-solitaire'),
  backup: __('Backup', 'spider-solitaire'),
  settings: __('Settings', 'spider-solitaire'),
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
  return closedPanel(__('Features', 'spider-solitaire'), ...boxes);
}
