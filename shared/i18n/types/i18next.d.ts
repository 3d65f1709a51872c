import 'i18next';

declare global {
  /** Every namespace with its English texts. The files beside this one each add theirs. */
  interface TextNamespaces {}
}

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'ui';
    resources: TextNamespaces;
  }
}
