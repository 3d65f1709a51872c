interface TextNamespaces {
  'api-errors': typeof import('../en/api-errors.json');
  'api-mail': typeof import('../en/api-mail.json');
}
