import type { BiodataSheet } from '#shared/contracts/records/biodata.ts';
import type { Input } from '#shared/contracts/table.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { isWilling, PART_SIZES } from '#shared/domain/introductions.ts';
import type { Language } from '#shared/domain/languages.ts';
import { BIODATA_SECTIONS, chosenFacts, chosenPhoto } from '#shared/profile/biodata.ts';
import type { Scope } from '#api/platform/services.ts';
import { siteSettings } from '#api/platform/site-settings.ts';
import { choicesOfEach } from '../biodata/choices.ts';
import { factsOf, usablePhotos } from '../biodata/facts.ts';
import { withoutContacts } from '../biodata/without-contacts.ts';
import { selectedIds } from '../directory/selection.ts';
import { readOwnFields } from '../members/additions.ts';
import { mayBeShown } from '../members/eligibility.ts';
import type { Member } from '../members/model.ts';
import { currentIndex } from '../members/search-index/follow.ts';
import { membersByIds, namedMember } from '../members/store.ts';
import { introducibleTo, mayBeShownIn } from './eligibility.ts';
import { introductionsBetween, sideOf, type IntroductionRow } from './model.ts';

export const haveBothAgreed = (row: IntroductionRow) =>
  isWilling(row.memberAnswer) && isWilling(row.otherAnswer);

/**
 * Gives the function that makes the biodata of any of `owners` as the office hands it out: as its
 * owner chose, but with the office's number in place of theirs until both sides have agreed.
 */
export async function sheetMaker(scope: Scope, owners: Member[], language?: Language | null) {
  const ownFields = await readOwnFields(scope);
  const choicesOf = await choicesOfEach(scope, owners);
  const { site } = await siteSettings(scope);

  return (owner: Member, bothAgreed = false): BiodataSheet => {
    const choices = choicesOf(owner);
    const profile = factsOf(owner, ownFields);
    const wordedIn = language && choices.wordings?.[language] ? language : choices.language;
    const shown = withoutContacts(owner, profile, { ...choices, language: wordedIn });
    const contactLines = BIODATA_SECTIONS.contact.filter(
      (line) => line === 'mobileNumber' || choices.lines.includes(line),
    );
    // A new number is given to no one until a reviewer has passed it.
    const mobileNumber = owner.shownMobileNumber === null ? profile.mobileNumber : '';
    const contacts = chosenFacts({ ...profile, mobileNumber, fullName: '' }, contactLines);
    const keepsPhoto = owner.photoVisibility === 'onRequest' && !bothAgreed;
    return {
      design: choices.design,
      language: language ?? choices.language,
      invocation: choices.invocation,
      ownInvocation: shown.ownInvocation,
      photo: keepsPhoto ? null : chosenPhoto(usablePhotos(owner), choices),
      profileNumber: profileNumber(owner.id),
      facts: { ...shown.facts, ...(bothAgreed && contacts) },
      officePhone: site.supportPhone || null,
    };
  };
}

async function sheetsForReader(
  scope: Scope,
  reader: Member,
  members: Member[],
  language?: Language | null,
) {
  const owners = members.filter(await introducibleTo(scope, reader));
  const ids = owners.map(({ id }) => id);
  const agreed = (await introductionsBetween(scope, reader, ids)).filter(haveBothAgreed);
  const agreedIds = agreed.map((row) => sideOf(row, reader).partnerId);
  const sheetOf = await sheetMaker(scope, owners, language);
  return owners.map((owner) => sheetOf(owner, agreedIds.includes(owner.id)));
}

async function sheetsForAnyone(scope: Scope, members: Member[], language?: Language | null) {
  const owners = members.filter((member) => mayBeShown(member, scope.now()));
  const sheetOf = await sheetMaker(scope, owners, language);
  return owners.map((owner) => sheetOf(owner));
}

/** One part of a selection's biodatas: brides first, then grooms, each by profile number. */
export async function sheetsOfSelection(scope: Scope, query: Input<'/admin/biodatas'>) {
  const reader = query.userId ? await namedMember(scope, query.userId) : undefined;
  const selected = await selectedIds(scope, query);
  const index = await currentIndex(scope);
  const ready = selected.filter(mayBeShownIn(index, scope.now()));
  const ordered = ['Female', 'Male', 'other'].flatMap((gender) =>
    ready.filter((id) => index.texts.listedAs.textAt(id) === gender),
  );
  const size = PART_SIZES[query.kind ?? 'biodatas'];
  const from = (query.part ?? 0) * size;
  const ids = ordered.slice(from, from + size);

  const members = await membersByIds(scope, ids);
  const sheets = await (reader
    ? sheetsForReader(scope, reader, members, query.language)
    : sheetsForAnyone(scope, members, query.language));
  const leftOut = selected.length - ready.length + (ids.length - sheets.length);
  return { sheets, leftOut, parts: Math.ceil(ready.length / size) };
}
