import { bareLetters } from '#shared/domain/input/clean.ts';
import { bareName, splitName } from '../../answers/names.ts';
import type { Statement } from '../entry.ts';
import { isPictured, type Findings } from '../findings.ts';
import { CHILD_OF } from '../prose/clauses.ts';
import { anyOf, asWritten, hasWords, isOneSlipFrom, LETTER, partsOf, trimmed } from '../text.ts';
import { degreesIn, readEducation } from './education.ts';
import { looksLikeSurname } from './surnames.ts';

const MOST_WORDS = 5;
const HONORIFIC = anyOf(
  '^(?:आयु(?:ष्मान|ष्मती|ष्यमान|ष्यमती)?|आयु\\.? ?कु|सौ\\.? ?कां|जनाब|मोहतरमा|janab|master|सरदार|sardar(?:ni)?|bibi|ayu(?:shman|shmati)?)',
);
const SURNAME_LEADS = /surname first|आडनाव प्रथम|\( ?(?:आडनाव|surname)/i;
const PLAIN_NAME = new RegExp(`^(?:${LETTER}|[ .,'’-])+$`);

const wordsOfName = (name = '') => name.split(/[ ,]+/).map(bareLetters).filter(Boolean);

/** The name without titles, and what follows it on the line. */
function nameIn({ value, caption }: Statement) {
  const [own = ''] = value.split(CHILD_OF);
  const [line = ''] = trimmed(own.split(/[\n|\t]| [-–—] /).find(hasWords) ?? '').split(
    /,? (?=age|वय |उम्र|\d)/i,
  );
  // One comma may follow a surname that leads.
  const [first = '', second] = line.split(/ ?, ?/);
  const typed =
    second && !bareName(first).name.includes(' ') && degreesIn(second).length === 0
      ? `${first}, ${second}`
      : first;
  const bare = bareName(
    trimmed(asWritten(typed).replace(HONORIFIC, '')),
    SURNAME_LEADS.test(caption),
  );
  return { ...bare, words: wordsOfName(bare.name) };
}

/** The father's name settles it: his own name is the middle one, and the surname is shared. */
function orderOf(words: string[], found: Findings): { surnameFirst: boolean; unsure?: boolean } {
  const [first = '', second = ''] = words;
  const last = words.at(-1) ?? '';
  const father = wordsOfName(found.text('fatherName'));
  const mother = wordsOfName(found.text('motherName'));
  if (words.length < 2 || (words.length > 2 && father.includes(second)))
    return { surnameFirst: false };
  const seemsToLead = looksLikeSurname(first) && !looksLikeSurname(last);
  const isShared = (word: string) => father.includes(word) || mother.includes(word);
  // In the south, the initial of "K. Lakshmi" stands for the family.
  if (/^[a-z]$/.test(first) && second.length > 1)
    return { surnameFirst: !looksLikeSurname(last), unsure: true };
  if (!isShared(first))
    return father[0] === last && words.length === 3
      ? { surnameFirst: true, unsure: !seemsToLead }
      : { surnameFirst: seemsToLead && !isShared(last), unsure: seemsToLead && !isShared(last) };
  if (!isShared(last))
    return { surnameFirst: father[0] !== first || seemsToLead, unsure: father[0] === first };
  // Both ends are the father's, as in "Mohammed Faiz Shaikh" and "Ghorpade Rutuja Sambhaji".
  return {
    surnameFirst: father[0] === last || (mother[0] === first && father[0] === first) || seemsToLead,
  };
}

/** A labelled name, else the fullest of those that a title or a sentence gives. */
function chosenName(statements: Statement[], found: Findings) {
  const family = new Set([found.text('fatherName'), found.text('motherName')].flatMap(wordsOfName));
  const names = statements
    .map((from) => ({ from, ...nameIn(from) }))
    .filter(({ words }) => words.length > 0 && words.length <= MOST_WORDS + 1);
  const spoken = new Set(
    names.flatMap(({ from, words }) => (from.unsure ? [] : words.slice(0, 1))),
  );
  const isBorneOut = ({ from, words, titled }: (typeof names)[number]) =>
    !from.unsure || Boolean(titled) || words.some((word) => family.has(word) || spoken.has(word));
  const labelled = names.find(({ from }) => !from.inPassing);
  const [likeliest] = names.filter(isBorneOut);
  const fuller = names.find(
    ({ words }) =>
      words.length > (likeliest?.words.length ?? 9) && words.includes(likeliest?.words[0] ?? ''),
  );
  const chosen = labelled ?? fuller ?? likeliest ?? names[0];
  if (!chosen) return undefined;
  const isSame = ({ words }: typeof chosen) => words.every((word) => chosen.words.includes(word));
  const same = names.filter(isSame);
  const hasRival = names.some((name) => !name.from.inPassing && !isSame(name));
  const unsure = labelled
    ? Boolean(labelled.from.unsure) || hasRival
    : spoken.size > 1 || (!isBorneOut(chosen) && names.length > same.length);
  return { ...chosen, same, unsure, family };
}

/** Call it after the parents have been read. */
export function readName(statements: Statement[], found: Findings): void {
  const chosen = chosenName(statements, found);
  if (!chosen) return;
  const { name, words, family } = chosen;
  const from = { ...chosen.from, unsure: false, inPassing: false };
  for (const each of chosen.same) {
    found.use(each.from);
    if (each.titled) found.genders.push({ ...each.titled, from: each.from });
  }

  if (words.some((word) => /^(?:kaur|कौर|kumari|कुमारी|begum|बेगम|bano|बानो)$/.test(word)))
    found.genders.push({ gender: 'Female', sure: true, from });

  const hasSurname = found.text('lastName');
  const order = SURNAME_LEADS.test(from.caption)
    ? { surnameFirst: true, unsure: false }
    : orderOf(words, found);
  const typed = name.split(' ').filter((word) => word !== hasSurname);
  const parts = hasSurname
    ? splitName(`${hasSurname}, ${typed.join(' ')}`, false)
    : splitName(name, order.surnameFirst);
  const isOdd =
    chosen.unsure || order.unsure || words.length >= MOST_WORDS || !PLAIN_NAME.test(name);
  for (const field of ['firstName', 'middleName', 'lastName'] as const) {
    const letters = bareLetters(parts[field] ?? '');
    // The parents' lines spell the same name a little differently, so one of them is misread.
    const isNearMiss =
      isPictured(from) &&
      !family.has(letters) &&
      [...family].some((word) => isOneSlipFrom(word, letters));
    if (isNearMiss) found.doubt('fatherName');
    found.give(field, parts[field], from, { unsure: isOdd || isNearMiss });
  }
  const degrees = partsOf(from.value).slice(1).flatMap(degreesIn);
  if (degrees.length > 0)
    readEducation({ ...from, value: degrees.join(', '), inPassing: true }, found);
}
