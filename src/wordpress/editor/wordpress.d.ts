/* As much of WordPress's editor as the block uses. Its scripts are on the page, under `wp`. */

type Component<Props = object> = import('react').ComponentType<import('react').PropsWithChildren<Props>>;

type Control<Value, Props = object> = Component<
  Props & { label: string; onChange: (value: Value) => void; __nextHasNoMarginBottom: true }
>;
/** WordPress 6.7 and 6.8 log a deprecation for a control that lacks a `__next` prop, so the types demand them. */
type Field<Props> = Control<string, Props & { value: string; __next40pxDefaultSize: true }>;

declare const wp: {
  element: typeof import('react');
  i18n: {
    __: (text: string, domain: 'spider-solitaire') => string;
    sprintf: (text: string, value: string | number) => string;
  };
  blocks: { registerBlockType: (metadata: object, settings: object) => void };
  blockEditor: {
    useBlockProps: () => object;
    InspectorControls: Component;
    MediaUploadCheck: Component;
    MediaUpload: Component<{
      allowedTypes: string[];
      value: number | undefined;
      onSelect: (media: { id: number; url: string }) => void;
      render: (picker: { open: () => void }) => import('react').ReactNode;
    }>;
    PanelColorSettings: Component<{
      title: string;
      colorSettings: { label: string; value: string | undefined; onChange: (value?: string) => void }[];
    }>;
  };
  components: {
    Button: Component<{ variant: string; onClick: () => void }>;
    PanelBody: Component<{ title: string; initialOpen?: boolean }>;
    CheckboxControl: Control<boolean, { checked: boolean }>;
    ToggleControl: Control<boolean, { checked: boolean; help: string }>;
    TextControl: Field<{ help?: import('react').ReactNode }>;
    SelectControl: Field<{ options: { value: string; label: string }[] }>;
  };
};
