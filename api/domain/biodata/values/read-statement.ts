// Hands each statement to the reader for its topic.
import { FIELD, isField } from '#shared/profile/fields.ts';
import { isOneOf, type Statement, type Topic } from '../entry.ts';
import type { Findings } from '../findings.ts';
import { asWritten, partsOf, trimmed } from '../text.ts';
import { readPlaceOfHome } from './home-town.ts';
import { readBirth, readBirthTime } from './birth.ts';
import { readChoice, readMoonSign, readPada, readStar, saysNothing } from './choices.ts';
import { readCommunity } from './community.ts';
import { readEducation } from './education.ts';
import { readExpectations } from './expectations.ts';
import { readIncome } from './income.ts';
import { readBloodGroup, readHeight, readWeight } from './measures.ts';
import {
  readParent,
  readParents,
  readParentsWork,
  readSibling,
  readSiblings,
  readUncle,
} from './relatives.ts';
import { readWork, readWorkplace } from './work.ts';

type Reader = (from: Statement, found: Findings, today: string) => void;

/** These need all the statements together, so they are read afterwards. */
const later: Reader = () => {};

const READERS: Partial<Record<Topic, Reader>> = {
  dateOfBirth: readBirth,
  timeOfBirth: readBirthTime,
  weekday: readBirthTime,
  height: readHeight,
  weight: readWeight,
  bloodGroup: readBloodGroup,
  religion: readCommunity,
  sect: readCommunity,
  caste: readCommunity,
  subCaste: readCommunity,
  education: readEducation,
  occupation: readWork,
  employer: readWorkplace,
  workCity: readWorkplace,
  income: readIncome,
  rashi: readMoonSign,
  nakshatra: readStar,
  pada: readPada,
  taluka: readPartOfAddress,
  district: readPartOfAddress,
  address: later,
  tempAddress: later,
  relatedSurnames: (from, found) => found.add('relatedSurnames', asWritten(from.value), from),
  aboutMe: (from, found) => found.give('aboutMe', trimmed(from.value), from),
};

/** "Taluka: Wai, Dist. Satara" goes on to the wider parts. */
function readPartOfAddress(from: Statement, found: Findings): void {
  const [first, second] = partsOf(asWritten(from.value));
  if (isField(from.topic) && first && !saysNothing(first)) found.give(from.topic, first, from);
  if (second) readPlaceOfHome({ ...from, topic: 'address', inPassing: true }, found);
}

function readOwn(from: Statement, found: Findings, today: string): void {
  const { topic } = from;
  const reader = READERS[topic];
  if (reader) return reader(from, found, today);
  if (!isField(topic)) return;
  if (FIELD[topic].choices) return readChoice(topic, from, found);
  const text = asWritten(from.value);
  if (!saysNothing(text)) found.give(topic, text, from);
}

export function readStatement(from: Statement, found: Findings, today: string): void {
  const { person, topic } = from;
  if (person === 'self') return readOwn(from, found, today);
  if (person === 'partner') return readExpectations(from, found, today);
  if (person === 'father' || person === 'mother') {
    if (topic === 'name') readParent(person, from, found);
    if (isOneOf(topic, 'occupation', 'employer')) readParentsWork(person, from.value, from, found);
  }
  if (topic !== 'name') return;
  if (person === 'brother' || person === 'sister') readSibling(person, from, found);
  if (person === 'parents') readParents(from, found);
  if (person === 'siblings') readSiblings(from, found);
  if (person === 'uncle') readUncle(from, found);
}
