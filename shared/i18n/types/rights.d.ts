interface TextNamespaces {
  'portal-consent': typeof import('../en/portal-consent.json');
  'portal-complaint': typeof import('../en/portal-complaint.json');
  'portal-notices': typeof import('../en/portal-notices.json');
  'console-rights': typeof import('../en/console-rights.json');
  'console-complaints': typeof import('../en/console-complaints.json');
  'console-notices': typeof import('../en/console-notices.json');
}
