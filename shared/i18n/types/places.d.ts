interface TextNamespaces {
  districts: typeof import('../en/districts.json');
}
