interface TextNamespaces {
  profile: typeof import('../en/profile.json');
  'portal-account': typeof import('../en/portal-account.json');
  'portal-card': typeof import('../en/portal-card.json');
  'portal-onboarding': typeof import('../en/portal-onboarding.json');
  'portal-photos': typeof import('../en/portal-photos.json');
  'portal-profile': typeof import('../en/portal-profile.json');
  'portal-search': typeof import('../en/portal-search.json');
  'portal-status': typeof import('../en/portal-status.json');
}
