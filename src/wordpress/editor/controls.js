/* global wp */
const { CheckboxControl, PanelBody } = wp.components;
const { createElement } = wp.element;

/** WordPress 6.7 and 6.8 log a deprecation for each control that lacks these. */
export const CURRENT_LOOK = { __nextHasNoMarginBottom: true, __next40pxDefaultSize: true };

export const checkbox = (props) =>
  createElement(CheckboxControl, { __nextHasNoMarginBottom: true, ...props });

export const closedPanel = (title, ...children) =>
  createElement(PanelBody, { title, initialOpen: false }, ...children);
