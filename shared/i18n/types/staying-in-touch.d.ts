interface TextNamespaces {
  'portal-activity': typeof import('../en/portal-activity.json');
  'portal-keep-in-touch': typeof import('../en/portal-keep-in-touch.json');
  'portal-notes': typeof import('../en/portal-notes.json');
  'portal-saved-searches': typeof import('../en/portal-saved-searches.json');
}
