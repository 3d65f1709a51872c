interface TextNamespaces {
  'api-import': typeof import('../en/api-import.json');
  'import-terms': typeof import('../en/import-terms.json');
  'console-import': typeof import('../en/console-import.json');
  'console-invitations': typeof import('../en/console-invitations.json');
  'portal-welcome': typeof import('../en/portal-welcome.json');
}
