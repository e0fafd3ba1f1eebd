import type { ReactNode } from 'react';

const { CheckboxControl, PanelBody, SelectControl, TextControl, ToggleControl } = wp.components;
const { createElement } = wp.element;

const CURRENT_LOOK = { __nextHasNoMarginBottom: true, __next40pxDefaultSize: true } as const;

interface FieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export const textField = (props: FieldProps, help?: ReactNode): ReactNode =>
  createElement(TextControl, { ...CURRENT_LOOK, ...props, help });

export function selectField(props: FieldProps, choices: Record<string, string>): ReactNode {
  const options = Object.entries(choices).map(([value, label]) => ({ value, label }));
  return createElement(SelectControl, { ...CURRENT_LOOK, ...props, options });
}

export const checkbox = (label: string, checked: boolean, onChange: (checked: boolean) => void): ReactNode =>
  createElement(CheckboxControl, { __nextHasNoMarginBottom: true, label, checked, onChange });

export const toggle = (props: {
  label: string;
  help: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}): ReactNode => createElement(ToggleControl, { __nextHasNoMarginBottom: true, ...props });

export const closedPanel = (title: string, ...children: ReactNode[]): ReactNode =>
  createElement(PanelBody, { title, initialOpen: false }, ...children);
