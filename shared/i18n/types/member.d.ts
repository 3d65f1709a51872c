interface TextNamespaces {
  profile: typeof import('../en/profile.json');
}
