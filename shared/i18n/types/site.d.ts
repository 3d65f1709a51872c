interface TextNamespaces {
  ui: typeof import('../en/ui.json');
  'portal-app': typeof import('../en/portal-app.json');
  'portal-auth': typeof import('../en/portal-auth.json');
  'portal-password': typeof import('../en/portal-password.json');
  'portal-recovery': typeof import('../en/portal-recovery.json');
}
