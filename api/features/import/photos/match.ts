// Whose photo a file is. A wrong photo is worse than none, so any doubt leaves the file unmatched.
import type { PhotoMatch } from '#shared/contracts/records/photo-match.ts';
import type { Scope } from '#api/platform/services.ts';
import { fullNameOf } from '../../members/details.ts';
import type { Member } from '../../members/model.ts';
import { holdersOfFigures, holdersOfOldNumbers, holdersOfPhones } from '../../members/numbers.ts';
import { memberLink } from '../../members/present.ts';
import { membersByIds } from '../../members/store.ts';
import { genderInCaption } from '../reading/captions.ts';
import { ImportedPhoto, obstacleFor, sourceDigest } from './add-photo.ts';
import { areWordsOf, cluesIn, isOnePersons, withoutCopyMarks, type Clue } from './clues.ts';
import { formsOf, holdersOfPhotoNames, partsOfPath } from './photo-names.ts';

interface Named {
  path: string;
  size: number;
}

const MOST_NAMED = 8;
const SERIAL = /^\d{1,2}$/;
const SERIAL_OR_YEAR = /^(?:\d{1,2}|(?:19|20)\d\d(?:[ -]\d+)*)$/;
const PHOTOS = /^(?:photos?|pics?|pictures?|images?|फोटो)$/;

/** Only the outermost folder, or one such as Photos or वधू, is taken to hold many people's photos. */
const mayBeOnePersons = (folder: string, above: string[]) =>
  /\d/.test(folder) ||
  [folder, ...above].slice(0, -1).some((each) => !PHOTOS.test(each) && !genderInCaption(each));

function readPath({ path, size }: Named) {
  const [, folder = '', ...above] = partsOfPath(path).reverse();
  const { inFolder = '', name, stem } = formsOf(path);
  const original = withoutCopyMarks(stem);
  return {
    source: sourceDigest(path, size),
    inFolder,
    names: [name, stem, ...(isOnePersons(original) ? [original] : [])],
    // In one person's folder, 1.jpg is the first photo and not member 1.
    clues: cluesIn(stem).filter(
      ({ number, words }) => !SERIAL.test(number) || words[0] || !mayBeOnePersons(folder, above),
    ),
    folderClues: SERIAL_OR_YEAR.test(folder) ? [] : cluesIn(folder),
    gender: [folder, ...above].map(genderInCaption).find(Boolean),
  };
}
type ReadPath = ReturnType<typeof readPath>;

/** Reads at once all the members whom these files may name. */
async function lookUp(scope: Scope, files: ReadPath[]) {
  const clues = files.flatMap(({ clues: own, folderClues }) => [...own, ...folderClues]);
  const numbers = (phones: boolean) => [
    ...new Set(clues.flatMap(({ isPhone, number }) => (isPhone === phones ? number : []))),
  ];
  const forms = files.flatMap(({ inFolder, names }) => [inFolder, ...names]);
  const byName = await holdersOfPhotoNames(scope, forms);
  const byPhone = await holdersOfPhones(scope, numbers(true));
  const byOldNumber = await holdersOfOldNumbers(scope, numbers(false));
  const byFigures = await holdersOfFigures(scope, numbers(false));
  const lists = [byPhone, byOldNumber, byFigures].flatMap((holders) => [...holders.values()]);
  const ids = [...new Set([...lists, ...forms.map(byName)].flat())];
  const members = new Map((await membersByIds(scope, ids)).map((each) => [each.id, each]));
  const having = (some: number[] = []) => some.flatMap((id) => members.get(id) ?? []);
  return {
    named: (form: string) => having(byName(form)),
    numbered: ({ isPhone, number }: Clue) => having((isPhone ? byPhone : byOldNumber).get(number)),
    withFigures: ({ number }: Clue) => having(byFigures.get(number)),
    brought: await ImportedPhoto.knexTable(scope.db).whereIn('memberId', ids),
  };
}
type Holders = Awaited<ReturnType<typeof lookUp>>;

/** `doubt` says how sure it is that the file is this member's, if there is only one. */
interface Found {
  members: Member[];
  doubt?: 'figures' | 'namesake';
}

const fitting = (members: Member[], { words }: Clue) =>
  members.filter(({ details }) => areWordsOf(fullNameOf(details), words));

/** The longest number that anyone has decides: R-12/2 is not another photo of R-12. */
function byNumber(clues: Clue[], holders: Holders): Found | undefined {
  const whole = clues.find((clue) => holders.numbered(clue).length > 0);
  const members = whole ? fitting(holders.numbered(whole), whole) : [];
  if (members.length > 0) return { members };
  for (const clue of clues) {
    const alike = fitting(holders.withFigures(clue), clue);
    // 1024.jpg may be R-1024, or the 1,024th row.
    if (alike.length > 0) return { members: alike, doubt: clue.words[0] ? undefined : 'figures' };
  }
  return undefined;
}

function byColumn({ inFolder, names }: ReadPath, holders: Holders): Found | undefined {
  const inPlace = holders.named(inFolder);
  if (inPlace.length > 0) return { members: inPlace };
  const members = names.map(holders.named).find((some) => some.length > 0);
  return members && { members, doubt: 'namesake' };
}

/** Those on whom both agree, or else all of them, so that a contradiction is reported. */
function together(one: Found | undefined, other: Found | undefined): Found | undefined {
  if (!one || !other) return one ?? other;
  const both = one.members.filter((member) => other.members.includes(member));
  if (both.length > 0) return { members: both, doubt: other.doubt && one.doubt };
  if (other.doubt === 'figures') return one;
  return one.doubt === 'figures' ? other : { members: [...one.members, ...other.members] };
}

function find(file: ReadPath, holders: Holders): Found {
  const [column, number] = [byColumn(file, holders), byNumber(file.clues, holders)];
  // The register's own word counts for more than a number that someone else happens to have.
  const agree = column?.members.some((member) => number?.members.includes(member));
  const byFile = column && !agree ? column : together(column, number);
  const { members = [], doubt } = together(byFile, byNumber(file.folderClues, holders)) ?? {};
  const suitsFolder = ({ details }: Member) =>
    !file.gender || (details.personalDetails?.gender ?? file.gender) === file.gender;
  return { members: members.filter(suitsFolder), doubt };
}

function outcomeOf({ members, doubt }: Found, isHere: boolean): PhotoMatch['outcome'] {
  const [member, another] = members;
  if (!member) return 'noMatch';
  if (another) return 'several';
  if (isHere) return 'already';
  return obstacleFor(member) ?? (doubt === 'figures' ? 'figures' : 'ready');
}

export async function matchPhotos(scope: Scope, named: Named[]): Promise<PhotoMatch[]> {
  const files = named.map(readPath);
  const holders = await lookUp(scope, files);
  return files.map((file) => {
    const found = find(file, holders);
    const isHere = holders.brought.some(
      ({ memberId, digest }) => digest === file.source && memberId === found.members[0]?.id,
    );
    return {
      outcome: outcomeOf(found, isHere),
      byNameAlone: found.doubt === 'namesake',
      members: found.members.slice(0, MOST_NAMED).map((member) => memberLink(member.id, member)),
    };
  });
}
