import type { Input } from '#shared/contracts/table.ts';
import type { Caller } from './caller.ts';

type Field = Partial<Input<'/admin/ownFields/save'>>;

export const HOUSE: Field = {
  kind: 'choice',
  shown: true,
  names: { en: 'Own house', hi: 'अपना घर', mr: 'स्वतःचे घर' },
  choices: [{ names: { en: 'Yes', mr: 'होय' } }, { names: { en: 'No', mr: 'नाही' } }],
};
export const HOBBIES: Field = { kind: 'text', shown: true, names: { mr: 'छंद' } };
const REFEREE: Field = { kind: 'text', names: { en: 'Referred by' } };

/** On a new site these become `own1`, `own2` and `own3`. */
export async function addSampleFields(owner: Caller): Promise<void> {
  for (const field of [HOUSE, HOBBIES, REFEREE]) await owner.must('/admin/ownFields/save', field);
}

export async function changeField(owner: Caller, key: string, change: Field) {
  const { fields } = await owner.must('/site/additions');
  const { version, kind, names } = fields.find((field) => field.key === key) ?? {};
  return owner.call('/admin/ownFields/save', { key, version, kind, names, ...change });
}
