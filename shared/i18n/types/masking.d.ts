interface TextNamespaces {
  masking: typeof import('../en/masking.json');
  'console-masking': typeof import('../en/console-masking.json');
}
