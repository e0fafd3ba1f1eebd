/* global wp */
import { BrandPanel, ColoursPanel } from './brand.js';
import { CURRENT_LOOK } from './controls.js';
import { FeaturesPanel } from './features.js';
import { readOptions } from './options.js';

const { InspectorControls } = wp.blockEditor;
const { PanelBody, SelectControl, TextControl } = wp.components;
const { createElement } = wp.element;
const { __ } = wp.i18n;

export const suitNames = () => ({
  1: __('One suit', 'spider-solitaire'),
  2: __('Two suits', 'spider-solitaire'),
  4: __('Four suits', 'spider-solitaire'),
});

const themeChoices = () => [
  ['', __('The player chooses', 'spider-solitaire')],
  ['green', __('Green', 'spider-solitaire')],
  ['dark', __('Dark', 'spider-solitaire')],
  ['light', __('Light', 'spider-solitaire')],
  ['contrast', __('High contrast', 'spider-solitaire')],
];

const gradeChoices = () => [
  ['', __('The player chooses', 'spider-solitaire')],
  ['gentle', __('Gentle', 'spider-solitaire')],
  ['fair', __('Fair', 'spider-solitaire')],
  ['tough', __('Tough', 'spider-solitaire')],
];

export function Sidebar({ attributes, setAttributes }) {
  const options = readOptions(attributes);
  const control = (type, name, props) =>
    createElement(type, {
      ...CURRENT_LOOK,
      value: attributes[name],
      onChange: (value) => setAttributes({ [name]: value }),
      ...props,
    });
  const select = (name, label, choices) =>
    control(SelectControl, name, { label, options: choices.map(([value, label]) => ({ value, label })) });
  const checkedText = (name, label, help) => {
    const isIgnored = attributes[name].trim() && !options[name];
    const warning =
      isIgnored && createElement('strong', {}, __('This will be ignored.', 'spider-solitaire'), ' ');
    return control(TextControl, name, { label, help: createElement('span', {}, warning, help) });
  };

  return createElement(
    InspectorControls,
    {},
    createElement(
      PanelBody,
      { title: __('Game', 'spider-solitaire') },
      select('suits', __('Suits', 'spider-solitaire'), Object.entries(suitNames())),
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
      control(TextControl, 'storageKey', {
        label: __('Storage key', 'spider-solitaire'),
        help: __('Any name gives this game a save of its own. “none” saves nothing.', 'spider-solitaire'),
      }),
    ),
    ...[FeaturesPanel, BrandPanel, ColoursPanel].map((panel) =>
      createElement(panel, { attributes, setAttributes }),
    ),
  );
}
