interface TextNamespaces {
  'console-app': typeof import('../en/console-app.json');
  'console-common': typeof import('../en/console-common.json');
  'console-events': typeof import('../en/console-events.json');
  'console-sign-in': typeof import('../en/console-sign-in.json');
  'console-case': typeof import('../en/console-case.json');
  'console-review': typeof import('../en/console-review.json');
  'console-member': typeof import('../en/console-member.json');
  'console-reports': typeof import('../en/console-reports.json');
}
