interface TextNamespaces {
  'console-audit': typeof import('../en/console-audit.json');
  'console-dashboard': typeof import('../en/console-dashboard.json');
  'console-export': typeof import('../en/console-export.json');
  'console-ledgers': typeof import('../en/console-ledgers.json');
  'console-lists': typeof import('../en/console-lists.json');
  'console-staff': typeof import('../en/console-staff.json');
  'console-tables': typeof import('../en/console-tables.json');
  'member-columns': typeof import('../en/member-columns.json');
}
