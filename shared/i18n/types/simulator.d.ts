interface TextNamespaces {
  'api-simulator': typeof import('../en/api-simulator.json');
}
