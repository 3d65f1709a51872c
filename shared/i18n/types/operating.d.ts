interface TextNamespaces {
  'console-backups': typeof import('../en/console-backups.json');
  'console-jobs': typeof import('../en/console-jobs.json');
  'console-site': typeof import('../en/console-site.json');
}
