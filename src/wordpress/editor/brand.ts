import type { ReactNode } from 'react';
import { checkbox, closedPanel, textField } from './controls.js';
import type { Attributes, BlockProps } from './options.js';

const { MediaUpload, MediaUploadCheck, PanelColorSettings } = wp.blockEditor;
const { Button } = wp.components;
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
    render: ({ open }) => button(__('Choose a logo', 'spider-solitaire'), 'secondary', open),
  });
  const remove = button(__('Remove it', 'spider-solitaire'), 'tertiary', () =>
    set('logo', '', { logoAddress: '' }),
  );
  return createElement('p', {}, createElement(MediaUploadCheck, {}, choose), logo && remove);
}

export function BrandPanel(props: BlockProps): ReactNode {
  const { properties } = props.attributes;
  const set = setterFor(props);
  return closedPanel(
    __('Brand', 'spider-solitaire'),
    logoControls(properties, set),
    checkbox(__('No spiders or webs', 'spider-solitaire'), !!properties.ornament, (isBare) =>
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
    title: __('Colours', 'spider-solitaire'),
    colorSettings: Object.entries(colourNames()).map(([name, label]) => ({
      label,
      value: props.attributes.properties[name],
      onChange: (value?: string) => set(name, value),
    })),
  });
}
