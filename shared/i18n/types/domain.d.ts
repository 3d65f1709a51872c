interface TextNamespaces {
  choices: typeof import('../en/choices.json');
  fields: typeof import('../en/fields.json');
  validation: typeof import('../en/validation.json');
}
