/* global wp */
import { checkbox, closedPanel } from './controls.js';

const { __ } = wp.i18n;

const featureNames = () => ({
  new: __('New games', 'spider-solitaire'),
  undo: __('Undo', 'spider-solitaire'),
  hint: __('Hints', 'spider-solitaire'),
  solver: __('Solver', 'spider-solitaire'),
  review: __('Review', 'spider-solitaire'),
  daily: __('Calendar', 'spider-solitaire'),
  share: __('Share', 'spider-solitaire'),
  statistics: __('Statistics', 'spider-solitaire'),
  backup: __('Backup', 'spider-solitaire'),
  settings: __('Settings', 'spider-solitaire'),
});

export function FeaturesPanel({ attributes, setAttributes }) {
  const leftOut = attributes.without.split(' ').filter(Boolean);
  const boxes = Object.entries(featureNames()).map(([name, label]) =>
    checkbox({
      label,
      checked: !leftOut.includes(name),
      onChange: (isOffered) =>
        setAttributes({
          without: (isOffered ? leftOut.filter((other) => other !== name) : [...leftOut, name]).join(' '),
        }),
    }),
  );
  return closedPanel(__('Features', 'spider-solitaire'), ...boxes);
}
