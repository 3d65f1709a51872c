interface TextNamespaces {
  'console-app': typeof import('../en/console-app.json');
  'console-common': typeof import('../en/console-common.json');
  'console-events': typeof import('../en/console-events.json');
  'console-sign-in': typeof import('../en/console-sign-in.json');
}
