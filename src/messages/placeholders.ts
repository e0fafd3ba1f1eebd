export type Values = Readonly<Record<string, string | number | undefined>>;

/** Puts values in a text's `{placeholders}`. One that has no value stays as it is. */
export const fillIn = (text: string, values: Values, numeral: (count: number) => string = String): string =>
  text.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    const value = Object.hasOwn(values, name) ? values[name] : undefined;
    return typeof value === 'number' ? numeral(value) : (value ?? placeholder);
  });
