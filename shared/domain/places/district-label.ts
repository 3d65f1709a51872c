type Translate = (key: string, options: { defaultValue: string }) => string;

/** Nothing in such a name means anything to i18next. */
const PLAIN_NAME = /^[A-Z][\p{L}\d –-]*$/u;

/** A listed district in the reader's language, from the `districts` texts. Any other stays as typed. */
export const districtLabel = (t: Translate, name: string): string =>
  PLAIN_NAME.test(name) ? t(`districts:name.${name}`, { defaultValue: name }) : name;
