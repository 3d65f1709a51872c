interface TextNamespaces {
  'portal-interests': typeof import('../en/portal-interests.json');
  'portal-messages': typeof import('../en/portal-messages.json');
  'console-conversation': typeof import('../en/console-conversation.json');
}
