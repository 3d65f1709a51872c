interface TextNamespaces {
  'console-desktop': typeof import('../en/console-desktop.json');
  'console-native': typeof import('../en/console-native.json');
}
