interface TextNamespaces {
  'console-desktop': typeof import('../en/console-desktop.json');
}
