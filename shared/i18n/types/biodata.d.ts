interface TextNamespaces {
  'portal-biodata': typeof import('../en/portal-biodata.json');
  'portal-biodata-sheet': typeof import('../en/portal-biodata-sheet.json');
}
