interface TextNamespaces {
  ui: typeof import('../en/ui.json');
  'portal-app': typeof import('../en/portal-app.json');
  'portal-auth': typeof import('../en/portal-auth.json');
  'portal-password': typeof import('../en/portal-password.json');
  'portal-recovery': typeof import('../en/portal-recovery.json');
  'portal-legal': typeof import('../en/portal-legal.json');
  'portal-payment': typeof import('../en/portal-payment.json');
  'portal-public': typeof import('../en/portal-public.json');
}
