import type { ResourceKey } from 'i18next';

export default import.meta.glob<ResourceKey>(
  ['../../../shared/i18n/en/*.json', '!**/{api,console}-*.json'],
  { import: 'default' },
);
