// What the demo's owner has added to the profile.
import type { AddedCaste } from '#shared/profile/added-castes.ts';
import type { Details } from '#shared/profile/details.ts';
import type { OwnField } from '#shared/profile/own-fields.ts';
import type { Tx } from '#api/platform/services.ts';
import { lockList, writeList } from '#api/features/members/additions.ts';
import type { WholeDetails } from './people/details.ts';

const names = (en: string, hi: string, mr = hi) => ({ en, hi, mr });

const FAMILY_HOME: OwnField = {
  key: 'own1',
  version: 1,
  kind: 'choice',
  shown: true,
  removed: false,
  names: names('Family home', 'परिवार का घर', 'कुटुंबाचे घर'),
  choices: [
    names('Owned', 'अपना', 'स्वतःचे'),
    names('Rented', 'किराये का', 'भाड्याचे'),
    names('Given by an employer', 'नौकरी से मिला', 'नोकरीतून मिळालेले'),
  ].map((each, index) => ({ key: `choice${index + 1}`, names: each, removed: false })),
};

const SUB_CASTES: AddedCaste[] = [
  { names: names('Khedule', 'खेडुले'), within: 'Kunbi' },
  { names: names('Kosare', 'कोसरे'), within: 'Mali' },
  { names: names('Shegar', 'शेगर'), within: 'Dhangar' },
].map((caste) => ({ ...caste, key: caste.names.en.toLowerCase(), version: 1, spellings: [] }));

const HOMES = ['choice1', 'choice1', 'choice2', 'choice1', undefined, 'choice3', 'choice2'];

export async function seedAdditions(tx: Tx): Promise<void> {
  await lockList(tx, 'ownFields');
  await writeList(tx, 'ownFields', [FAMILY_HOME]);
  await lockList(tx, 'addedCastes');
  await writeList(tx, 'addedCastes', SUB_CASTES);
}

/** Most members answer the field. A few have written one of the sub-castes, in Marathi. */
export function withAdditions(serial: number, details: WholeDetails): WholeDetails & Details {
  const { personalDetails: personal } = details;
  const home = HOMES[serial % HOMES.length];
  const added = SUB_CASTES.find(({ within }) => serial % 3 === 2 && within === personal.caste);
  return {
    ...details,
    personalDetails: { ...personal, subCaste: added?.names.mr ?? personal.subCaste },
    ...(home && { ownFields: { [FAMILY_HOME.key]: home } }),
  };
}
