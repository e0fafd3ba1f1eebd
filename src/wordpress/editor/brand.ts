import type { ReactNode } from 'react';
import { checkbox, closedPanel, textField } from './controls.js';
import type { Attributes, BlockProps } from './options.js';

const { MediaUpload, MediaUploadCheck, PanelColorSettings } = wp.blockEditor;
const { Button } = wp.components;
const { createElement } = wp.element;

const colourNames = () => ({
  table: wp.i18n.__('Cloth', 'spider-solitaire'),
  text: wp.i18n.__('Text', 'spider-solitaire'),
  accent: wp.i18n.__('Accent', 'spider-solitaire'),
  dialog: wp.i18n.__('Dialogs', 'spider-solitaire'),
  'card-back': wp.i18n.__('Card back', 'spider-solitaire'),
  'card-face': wp.i18n.__('Card face', 'spider-solitaire'),
  spades: wp.i18n.__('Spades', 'spider-solitaire'),
  hearts: wp.i18n.__('Hearts', 'spider-solitaire'),
  diamonds: wp.i18n.__('Diamonds', 'spider-solitaire'),
  clubs: wp.i18n.__('Clubs', 'spider-solitaire'),
});

const textNames = () => ({
  font: wp.i18n.__('Font', 'spider-solitaire'),
  'card-radius': wp.i18n.__('Card corners, in pixels', 'spider-solitaire'),
  gap: wp.i18n.__('Gap between columns, in pixels', 'spider-solitaire'),
  motion: wp.i18n.__('A card’s flight, in milliseconds', 'spider-solitaire'),
});

/** An empty value takes the property away. */
type Setter = (name: string, value?: string, others?: Partial<Attributes>) => void;

function setterFor({ attributes, setAttributes }: BlockProps): Setter {
  return (name, value = '', others = {}) => {
    const entries = Object.entries({ ...attributes.properties, [name]: value });
    setAttributes({ properties: Object.fromEntries(entries.filter(([, value]) => value)), ...others });
  };
}

function logoControls({ logo }: Attributes['properties'], set: Setter): ReactNode {
  const button = (label: string, variant: string, onClick: () => void): ReactNode =>
    createElement(Button, { variant, onClick }, label);
  const choose = createElement(MediaUpload, {
    allowedTypes: ['image'],
    value: Number(logo) || undefined,
    onSelect: ({ id, url }) => set('logo', String(id), { logoAddress: url }),
    render: ({ open }) => button(wp.i18n.__('Choose a logo', 'spider-solitaire'), 'secondary', open),
  });
  const remove = button(wp.i18n.__('Remove it', 'spider-solitaire'), 'tertiary', () =>
    set('logo', '', { logoAddress: '' }),
  );
  return createElement('p', {}, createElement(MediaUploadCheck, {}, choose), logo && remove);
}

export function BrandPanel(props: BlockProps): ReactNode {
  const { properties } = props.attributes;
  const set = setterFor(props);
  return closedPanel(
    wp.i18n.__('Brand', 'spider-solitaire'),
    logoControls(properties, set),
    checkbox(wp.i18n.__('No spiders or webs', 'spider-solitaire'), !!properties.ornament, (isBare) =>
      set('ornament', isBare ? 'none' : ''),
    ),
    ...Object.entries(textNames()).map(([name, label]) =>
      textField({ label, value: properties[name] ?? '', onChange: (value) => set(name, value) }),
    ),
  );
}

export function ColoursPanel(props: BlockProps): ReactNode {
  const set = setterFor(props);
  return createElement(PanelColorSettings, {
    title: wp.i18n.__('Colours', 'spider-solitaire'),
    colorSettings: Object.entries(colourNames()).map(([name, label]) => ({
      label,
      value: props.attributes.properties[name],
      onChange: (value?: string) => set(name, value),
    })),
  });
}
