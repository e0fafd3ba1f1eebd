import type { ReactNode } from 'react';
import { BrandPanel, ColoursPanel } from './brand.js';
import { selectField, textField } from './controls.js';
import { FeaturesPanel } from './features.js';
import { type BlockProps, readOptions, type TextAttribute } from './options.js';

const { InspectorControls } = wp.blockEditor;
const { PanelBody } = wp.components;
const { createElement } = wp.element;
const { __ } = wp.i18n;

export const suitNames = () => ({
  1: __('One suit', 'spider-solitaire'),
  2: __('Two suits', 'spider-solitaire'),
  4: __('Four suits', 'spider-solitaire'),
});

const themeChoices = () => ({
  '': __('The player chooses', 'spider-solitaire'),
  green: __('Green', 'spider-solitaire'),
  dark: __('Dark', 'spider-solitaire'),
  light: __('Light', 'spider-solitaire'),
  contrast: __('High contrast', 'spider-solitaire'),
});

const gradeChoices = () => ({
  '': __('The player chooses', 'spider-solitaire'),
  gentle: __('Gentle', 'spider-solitaire'),
  fair: __('Fair', 'spider-solitaire'),
  tough: __('Tough', 'spider-solitaire'),
});

export function Sidebar({ attributes, setAttributes }: BlockProps): ReactNode {
  const options = readOptions(attributes);
  const field = (name: TextAttribute, label: string) => ({
    label,
    value: attributes[name],
    onChange: (value: string) => setAttributes({ [name]: value }),
  });
  const select = (name: TextAttribute, label: string, choices: Record<string, string>): ReactNode =>
    selectField(field(name, label), choices);
  const checkedText = (name: 'deal' | 'height', label: string, help: string): ReactNode => {
    const isIgnored = attributes[name].trim() && !options[name];
    const warning =
      isIgnored && createElement('strong', {}, __('This will be ignored.', 'spider-solitaire'), ' ');
    return textField(field(name, label), createElement('span', {}, warning, help));
  };

  return createElement(
    InspectorControls,
    {},
    createElement(
      PanelBody,
      { title: __('Game', 'spider-solitaire') },
      select('suits', __('Suits', 'spider-solitaire'), suitNames()),
      checkedText(
        'deal',
        __('Deal', 'spider-solitaire'),
        __(
          'A number such as 617, “daily”, or a date such as 2027-01-14. Leave it empty for a random deal.',
          'spider-solitaire',
        ),
      ),
      !options.deal && select('grade', __('Grade', 'spider-solitaire'), gradeChoices()),
      select('theme', __('Theme', 'spider-solitaire'), themeChoices()),
      checkedText(
        'height',
        __('Height', 'spider-solitaire'),
        __('Such as 600px or 80vh. Leave it empty to suit the width.', 'spider-solitaire'),
      ),
      textField(
        field('storageKey', __('Storage key', 'spider-solitaire')),
        __('Any name gives this game a save of its own. “none” saves nothing.', 'spider-solitaire'),
      ),
    ),
    ...[FeaturesPanel, BrandPanel, ColoursPanel].map((panel) =>
      createElement(panel, { attributes, setAttributes }),
    ),
  );
}
