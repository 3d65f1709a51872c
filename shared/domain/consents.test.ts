import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CONSENT_VERSIONS, PURPOSES } from './consents.ts';
import { LANGUAGES } from './languages.ts';

/** The texts that a person has before them when they agree. */
const WORDS = {
  eligible: ['portal-auth:signup.ages', 'portal-auth:signup.intent'],
  truthful: ['portal-auth:signup.truthful', 'portal-legal:terms', 'portal-legal:privacy'],
  profile: ['portal-auth:signup.profile'],
  identityCheck: ['portal-consent:words.identityCheck'],
  candidate: ['portal-consent:words.candidate'],
};

/** One for each version, oldest first. Add to a list; an entry that was released never changes. */
const FINGERPRINTS = {
  eligible: ['5941e5390eca'],
  truthful: ['1f044ef28c92', 'ad7738c90340', '70b7817837a8'],
  profile: ['7c52185459dc'],
  identityCheck: ['91fdfafb0d60'],
  candidate: ['0b5fb839e135'],
};

function textOf(language, fullKey) {
  const [namespace, key] = fullKey.split(':');
  const file = new URL(`../i18n/${language}/${namespace}.json`, import.meta.url);
  return key.split('.').reduce((tree, part) => tree[part], JSON.parse(readFileSync(file, 'utf8')));
}

test.each(PURPOSES)('the words of %s change only together with their version', (purpose) => {
  const words = LANGUAGES.map((language) => WORDS[purpose].map((key) => textOf(language, key)));
  const fingerprint = createHash('sha256').update(JSON.stringify(words)).digest('hex').slice(0, 12);
  const advice = 'Raise its version in consents.ts, and add the new fingerprint here';
  expect(FINGERPRINTS[purpose].at(-1), advice).toBe(fingerprint);
  expect(FINGERPRINTS[purpose], advice).toHaveLength(CONSENT_VERSIONS[purpose]);
});
