interface TextNamespaces {
  'portal-horoscope': typeof import('../en/portal-horoscope.json');
  'portal-matches': typeof import('../en/portal-matches.json');
}
