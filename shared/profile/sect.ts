import { religionIn } from '#shared/domain/religions.ts';
import { SECTS } from '#shared/domain/sects.ts';
import type { Translate } from './labels.ts';

/** What this religion calls its branches, such as "Denomination". */
export const sectLabel = (t: Translate, religion: string | undefined) =>
  t([`fields:sect_${religionIn(religion)}`, 'fields:sect'], { defaultValue: 'sect' });

export const sectsOf = (religion: string) => SECTS[religionIn(religion) ?? ''] ?? [];
