import { parsePhone } from '#shared/domain/input/phone.ts';
import { parsePhones } from '#shared/domain/input/phones.ts';
import type { Reading } from './reading.ts';

/** One number or several, perhaps with words on whose they are. */
export function readPhones(text: string): Reading {
  const only = parsePhone(text);
  if (only.ok) return { value: only.value, phones: [only.value] };
  const { phones, whole } = parsePhones(text);
  const [first] = phones;
  if (!first) return { cause: 'notAPhone' };
  return {
    value: first,
    phones,
    saysMore: /\p{L}/u.test(text),
    partly: whole ? undefined : 'somePhones',
  };
}
