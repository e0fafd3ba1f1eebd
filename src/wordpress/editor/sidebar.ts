import type { ReactNode } from 'react';
import { BrandPanel, ColoursPanel } from './brand.js';
import { selectField, textField, toggle } from './controls.js';
import { FeaturesPanel } from './features.js';
import { type BlockProps, readOptions, type TextAttribute } from './options.js';

const { InspectorControls } = wp.blockEditor;
const { PanelBody } = wp.components;
const { createElement } = wp.element;

export const suitNames = () => ({
  1: wp.i18n.__('One suit', 'spider-solitaire'),
  2: wp.i18n.__('Two suits', 'spider-solitaire'),
  4: wp.i18n.__('Four suits', 'spider-solitaire'),
});

const themeChoices = () => ({
  '': wp.i18n.__('The player chooses', 'spider-solitaire'),
  green: wp.i18n.__('Green', 'spider-solitaire'),
  dark: wp.i18n.__('Dark', 'spider-solitaire'),
  light: wp.i18n.__('Light', 'spider-solitaire'),
  contrast: wp.i18n.__('High contrast', 'spider-solitaire'),
});

const gradeChoices = () => ({
  '': wp.i18n.__('The player chooses', 'spider-solitaire'),
  gentle: wp.i18n.__('Gentle', 'spider-solitaire'),
  fair: wp.i18n.__('Fair', 'spider-solitaire'),
  tough: wp.i18n.__('Tough', 'spider-solitaire'),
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
      isIgnored && createElement('strong', {}, wp.i18n.__('This will be ignored.', 'spider-solitaire'), ' ');
    return textField(field(name, label), createElement('span', {}, warning, help));
  };

  return createElement(
    InspectorControls,
    {},
    createElement(
      PanelBody,
      { title: wp.i18n.__('Game', 'spider-solitaire') },
      select('suits', wp.i18n.__('Suits', 'spider-solitaire'), suitNames()),
      checkedText(
        'deal',
        wp.i18n.__('Deal', 'spider-solitaire'),
        wp.i18n.__(
          'A number such as 617, “daily”, or a date such as 2027-01-14. Leave it empty for a random deal.',
          'spider-solitaire',
        ),
      ),
      !options.deal && select('grade', wp.i18n.__('Grade', 'spider-solitaire'), gradeChoices()),
      select('theme', wp.i18n.__('Theme', 'spider-solitaire'), themeChoices()),
      checkedText(
        'height',
        wp.i18n.__('Height', 'spider-solitaire'),
        wp.i18n.__('Such as 600px or 80vh. Leave it empty to suit the width.', 'spider-solitaire'),
      ),
      textField(
        field('storageKey', wp.i18n.__('Storage key', 'spider-solitaire')),
        wp.i18n.__('Any name gives this game a save of its own. “none” saves nothing.', 'spider-solitaire'),
      ),
      toggle({
        label: wp.i18n.__('Keep readers’ games in their accounts', 'spider-solitaire'),
        help: wp.i18n.__(
          'A signed-in reader’s games and streak are stored on this site, and follow them to any device.',
          'spider-solitaire',
        ),
        checked: attributes.accounts,
        onChange: (accounts) => setAttributes({ accounts }),
      }),
    ),
    ...[FeaturesPanel, BrandPanel, ColoursPanel].map((panel) =>
      createElement(panel, { attributes, setAttributes }),
    ),
  );
}
