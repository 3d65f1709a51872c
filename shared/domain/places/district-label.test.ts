import { createInstance } from 'i18next';
import { expect, test } from 'vitest';
import districts from '#shared/i18n/mr/districts.json' with { type: 'json' };
import { STATES } from '../states.ts';
import { districtLabel } from './district-label.ts';
import { districtsOf } from './districts.ts';

const t = await createInstance({ lng: 'mr', resources: { mr: { districts } } }).init();

test('every listed district has its name in Devanagari, and no other is kept', () => {
  const listed = new Set(STATES.flatMap(districtsOf));
  expect(new Set(Object.keys(districts.name))).toEqual(listed);
  expect([...listed].filter((name) => /[a-z]/i.test(districtLabel(t, name)))).toEqual([]);
  expect(districtLabel(t, 'Jalgaon')).toBe('जळगाव');
});

test.each(['Navapur', 'constructor', 'Pune.x', 'A $t(districts:name.Pune)', '{{x}}', 'पुणे'])(
  '%s stays as typed',
  (typed) => expect(districtLabel(t, typed)).toBe(typed),
);
