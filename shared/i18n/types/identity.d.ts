interface TextNamespaces {
  'console-flags': typeof import('../en/console-flags.json');
  'portal-checks': typeof import('../en/portal-checks.json');
}
