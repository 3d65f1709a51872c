import type { BiodataChoices, OwnBiodata } from '#shared/contracts/records/biodata.ts';
import {
  BIODATA_FACTS,
  BIODATA_SECTIONS,
  chosenFacts,
  type BiodataFacts,
  type BiodataLine,
} from '#shared/profile/biodata.ts';
import { contactFinder } from '../members/contact-finder.ts';
import type { MemberFields } from '../members/model.ts';

const CONTACT_LINES: readonly BiodataLine[] = BIODATA_SECTIONS.contact;

/**
 * What a link may show. A line with a contact typed into it goes whole: cutting out only what was
 * recognised could leave the rest of an address, or a second number that was better disguised.
 */
export function withoutContacts(
  member: MemberFields,
  profile: BiodataFacts,
  choices: BiodataChoices,
) {
  const holdsContact = contactFinder(member);
  const withheld: OwnBiodata['withheld'] = [];
  const lines = choices.lines.filter((line) => !CONTACT_LINES.includes(line));
  const facts = chosenFacts(profile, lines, choices.wordings?.[choices.language]);
  for (const fact of BIODATA_FACTS) {
    if (!holdsContact(facts[fact] ?? '')) continue;
    withheld.push(fact);
    facts[fact] = undefined;
  }

  const invocation = (choices.invocation === 'own' && choices.ownInvocation) || '';
  if (holdsContact(invocation)) withheld.push('invocation');
  const ifClean = (text = '') => (text && !holdsContact(text) ? text : null);
  return {
    facts,
    ownInvocation: ifClean(invocation),
    registeredName: ifClean(profile.fullName),
    withheld,
  };
}
