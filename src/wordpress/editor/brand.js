/* global wp */
import { checkbox, closedPanel, CURRENT_LOOK } from './controls.js';

const { MediaUpload, MediaUploadCheck, PanelColorSettings } = wp.blockEditor;
const { Button, TextControl } = wp.components;
const { createElement } = wp.element;
const { __ } = wp.i18n;

const colourNames = () => ({
  table: __('Cloth', 'spider-solitaire'),
  text: __('Text', 'spider-solitaire'),
  accent: __('Accent', 'spider-solitaire'),
  dialog: __('Dialogs', 'spider-solitaire'),
  'card-back': __('Card back', 'spider-solitaire'),
  'card-face': __('Card face', 'spider-solitaire'),
  spades: __('Spades', 'spider-solitaire'),
  hearts: __('Hearts', 'spider-solitaire'),
  diamonds: __('Diamonds', 'spider-solitaire'),
  clubs: __('Clubs', 'spider-solitaire'),
});

const textNames = () => ({
  font: __('Font', 'spider-solitaire'),
  'card-radius': __('Card corners, in pixels', 'spider-solitaire'),
  gap: __('Gap between columns, in pixels', 'spider-solitaire'),
  motion: __('A card’s flight, in milliseconds', 'spider-solitaire'),
});

/** An empty value takes the property away. */
function setterFor({ attributes, setAttributes }) {
  return (name, value, others) => {
    const entries = Object.entries({ ...attributes.properties, [name]: value });
    setAttributes({ properties: Object.fromEntries(entries.filter(([, value]) => value)), ...others });
  };
}

function logoControls({ logo }, set) {
  const button = (label, variant, onClick) => createElement(Button, { variant, onClick }, label);
  const choose = createElement(MediaUpload, {
    allowedTypes: ['image'],
    value: Number(logo) || undefined,
    onSelect: ({ id, url }) => set('logo', String(id), { logoAddress: url }),
    render: ({ open }) => button(__('Choose a logo', 'spider-solitaire'), 'secondary', open),
  });
  const remove = button(__('Remove it', 'spider-solitaire'), 'tertiary', () =>
    set('logo', '', { logoAddress: '' }),
  );
  return createElement('p', {}, createElement(MediaUploadCheck, {}, choose), logo && remove);
}

export function BrandPanel(props) {
  const { properties } = props.attributes;
  const set = setterFor(props);
  return closedPanel(
    __('Brand', 'spider-solitaire'),
    logoControls(properties, set),
    checkbox({
      label: __('No spiders or webs', 'spider-solitaire'),
      checked: !!properties.ornament,
      onChange: (isBare) => set('ornament', isBare && 'none'),
    }),
    ...Object.entries(textNames()).map(([name, label]) =>
      createElement(TextControl, {
        ...CURRENT_LOOK,
        label,
        value: properties[name] ?? '',
        onChange: (value) => set(name, value),
      }),
    ),
  );
}

export function ColoursPanel(props) {
  const set = setterFor(props);
  return createElement(PanelColorSettings, {
    title: __('Colours', 'spider-solitaire'),
    colorSettings: Object.entries(colourNames()).map(([name, label]) => ({
      label,
      value: props.attributes.properties[name],
      onChange: (value) => set(name, value),
    })),
  });
}
