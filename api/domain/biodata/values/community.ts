// Religion, sect, caste and sub-caste, which share one line in any order.
import {
  communityNamesIn,
  isReligion,
  isSect,
  religionOfSect,
} from '#shared/domain/reading/community.ts';
import type { Token } from '#shared/domain/reading/lexicon.ts';
import { wordsOf } from '#shared/domain/reading/words.ts';
import { ALL_SUB_CASTES, SUB_CASTES, subCastesOf } from '#shared/domain/sub-castes.ts';
import { SUGGESTIONS } from '#shared/domain/suggestions.ts';
import { choiceIn } from '../../answers/choices.ts';
import { isOneOf, type Statement } from '../entry.ts';
import { isPictured, type Findings } from '../findings.ts';
import { asWritten, wordsIn } from '../text.ts';
import { mendedChoice, saysNothing } from './choices.ts';

const isCaste = (term: string) => SUGGESTIONS.caste.includes(term) && !isSect(term);

/** An unlisted name in the writer's own spelling. It is empty for a name that the text denies. */
function asSpelt({ words }: Token, text: string): string {
  const typed = new Map(wordsIn(text).map((word) => [wordsOf(word).join(''), word]));
  return words.flatMap((word) => typed.get(word) ?? []).join(' ');
}

function namesIn(text: string, from: Statement) {
  return communityNamesIn(text).map((token) => {
    if (token.term) return { name: token.term, isListed: true, unsure: false };
    const name = asSpelt(token, text);
    const mended =
      isPictured(from) && (mendedChoice('religion', name) ?? mendedChoice('caste', name));
    return { name: mended || name, isListed: Boolean(mended), unsure: Boolean(mended) };
  });
}

export function readCommunity(from: Statement, found: Findings): void {
  const text = asWritten(from.value);
  if (saysNothing(text)) return;
  const { topic, label, inPassing } = from;
  const religionAlone = topic === 'religion' && choiceIn('religion', text);
  if (religionAlone) return void found.give('religion', religionAlone, from, { read: text });
  const isAlone = !label?.also?.length;
  const names = namesIn(text, from).filter(
    ({ name, isListed }) => isListed || (name && !inPassing),
  );
  const giving = { read: text, unsure: names.some(({ unsure }) => unsure) };
  const listed = [...new Set(names.filter(({ isListed }) => isListed).map(({ name }) => name))];
  const unlisted = names.filter(({ isListed }) => !isListed).map(({ name }) => name);
  // What a line gives besides its own field gives way to that field's own line.
  const give = (
    field: 'religion' | 'sect' | 'caste' | 'subCaste',
    value?: string,
    unsure = false,
  ) =>
    found.give(field, value, from, {
      ...giving,
      unsure: unsure || giving.unsure,
      inPassing: inPassing || (field !== topic && isAlone),
    });

  if (isAlone && isOneOf(topic, 'subCaste', 'sect')) {
    const own = listed.filter((name) => !isReligion(name) && name !== found.text('caste'));
    const isPlain = own.length === 1 && unlisted.length === 0;
    return void give(topic === 'sect' ? 'sect' : 'subCaste', isPlain ? own[0] : text);
  }

  const sects = listed.filter(isSect);
  const religions = listed.filter(isReligion);
  // In "Hindu Jain" the narrower one is meant.
  const religion = religions.find((name) => name !== 'Hindu') ?? religions[0];
  give(
    'religion',
    religion ?? (topic === 'religion' && sects.length === 0 ? unlisted.shift() : undefined),
    religions.length > 1 || !religion,
  );
  if (!religion && sects[0])
    found.give('religion', religionOfSect(sects[0])[0], from, { ...giving, inPassing: true });
  give('sect', sects[0]);

  const subCastes = listed.filter((name) => ALL_SUB_CASTES.includes(name) && !isSect(name));
  const castes = listed.filter((name) => isCaste(name) && !subCastes.includes(name));
  // A Jain Shrimali is no Brahmin.
  const mayImply = (religion ?? found.text('religion') ?? 'Hindu') === 'Hindu';
  const wider = Object.keys(mayImply ? SUB_CASTES : {}).find((caste) =>
    subCastesOf(caste).includes(subCastes[0] ?? ''),
  );
  const caste = castes[0] ?? (wider ? undefined : (subCastes.shift() ?? unlisted.shift()));
  if (caste) give('caste', caste, wordsIn(caste).length > 3);
  else if (wider) found.give('caste', wider, from, { ...giving, inPassing: true });
  else if (topic === 'caste' && !inPassing) give('caste', sects[0]);
  const narrower = [...castes.slice(1), ...subCastes];
  give(
    'subCaste',
    (narrower.length > 0 ? narrower : unlisted).join(' '),
    narrower.length === 0 && isAlone,
  );
}
