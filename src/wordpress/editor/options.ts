import { parseDeal } from '../../controller/dealing.js';
import { LEVELS } from '../../engine/cards.js';
import { SETTING_CHOICES } from '../../storage/settings.js';

export type TextAttribute =
  'suits' | 'deal' | 'grade' | 'without' | 'logoAddress' | 'theme' | 'height' | 'storageKey';

/** As `block.json` declares them. */
export type Attributes = Record<TextAttribute, string> & {
  properties: Record<string, string>;
  accounts: boolean;
};

export interface BlockProps {
  attributes: Attributes;
  setAttributes: (changes: Partial<Attributes>) => void;
}

/** The properties for the preview. Only the logo, which has an attribute of its own, may load anything. */
function previewProperties({ properties, logoAddress }: Attributes): Record<string, string> {
  const harmless = Object.entries(properties).filter(([, value]) => !/url|image|src|\\/i.test(value));
  const withUnit = ([name, value]: [string, string]) =>
    [name, /^[\d.]+$/.test(value) ? `${value}px` : value] as const;
  return {
    ...Object.fromEntries(harmless.map(withUnit)),
    logo: properties.logo && logoAddress ? `url(${JSON.stringify(logoAddress)})` : '',
  };
}

/** The block's attributes as options.php will read them. What it would ignore is `undefined`. */
export function readOptions(attributes: Attributes) {
  const { suits, theme, height } = attributes;
  const deal = parseDeal(attributes.deal);
  const [, amount, unit = 'px'] =
    /^(\d{1,4}(?:\.\d+)?) ?(px|r?em|[sdl]?vh|vw)?$/.exec(height.trim().toLowerCase()) ?? [];
  return {
    suits: LEVELS.find((level) => level === Number(suits)) ?? 1,
    deal: typeof deal === 'object' ? undefined : deal,
    theme: SETTING_CHOICES.theme.find((choice) => choice === theme),
    height: Number(amount) > 0 ? amount + unit : undefined,
    properties: previewProperties(attributes),
  };
}
