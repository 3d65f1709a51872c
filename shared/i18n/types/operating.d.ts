interface TextNamespaces {
  'console-jobs': typeof import('../en/console-jobs.json');
  'console-site': typeof import('../en/console-site.json');
}
