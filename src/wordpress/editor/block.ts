import type { ReactNode } from 'react';
import { SUIT_SHAPES } from '../../elements/card/suits.js';
import metadata from '../plugin/block.json';
import { type BlockProps, readOptions } from './options.js';
import { drawPreview } from './preview.js';
import { Sidebar, suitNames } from './sidebar.js';

const { useBlockProps } = wp.blockEditor;
const { createElement, Fragment, useLayoutEffect, useRef } = wp.element;

/** Stands in for a deal that is not known until the visitor arrives. */
const SAMPLE_DEAL = 1;

/** Gives the block a width in a Row or a Stack, as render.php does on the page. */
const STRUT_STYLE = { display: 'grid', gridTemplateColumns: 'minmax(0, max(100vw, 900px))' };

function dealName(deal: string | number | undefined): string {
  if (!deal) return wp.i18n.__('Random deal', 'spider-solitaire');
  if (deal === 'daily') return wp.i18n.__('Daily deal', 'spider-solitaire');
  if (typeof deal === 'string')
    return wp.i18n.sprintf(wp.i18n.__('Daily deal of %s', 'spider-solitaire'), deal);
  return wp.i18n.sprintf(wp.i18n.__('Deal %d', 'spider-solitaire'), deal);
}

function Edit(props: BlockProps): ReactNode {
  const { suits, deal, theme, height, properties } = readOptions(props.attributes);
  const preview = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    drawPreview(preview.current!, {
      suits,
      deal: typeof deal === 'number' ? deal : SAMPLE_DEAL,
      theme,
      properties,
      title: wp.i18n.__('Spider Solitaire', 'spider-solitaire'),
      caption: `${suitNames()[suits]} · ${dealName(deal)}`,
    });
  }, [props.attributes]);

  return createElement(
    Fragment,
    {},
    createElement(Sidebar, props),
    createElement(
      'div',
      useBlockProps(),
      createElement('div', { ref: preview, style: { height } }),
      createElement('div', { style: STRUT_STYLE }),
    ),
  );
}

wp.blocks.registerBlockType(metadata, {
  icon: createElement('svg', { viewBox: '-60 -60 120 120' }, createElement('path', { d: SUIT_SHAPES.S })),
  edit: Edit,
  save: () => null,
});
