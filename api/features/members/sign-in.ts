import type { MemberFields } from './model.ts';

/** Every candidate on a sign-in holds the same values of these. `changeMember` sees to it. */
const SIGN_IN_COLUMNS = [
  'mobileNumber',
  'phoneConfirmedAt',
  'numberFromOfficeAt',
  'releasedNumber',
  'email',
  'emailConfirmedAt',
  'passwordHash',
  'wrongCodes',
  'language',
] as const satisfies (keyof MemberFields)[];

type SignIn = Pick<MemberFields, (typeof SIGN_IN_COLUMNS)[number]>;

export const NO_SIGN_IN = {
  mobileNumber: null,
  phoneConfirmedAt: null,
  numberFromOfficeAt: null,
  releasedNumber: null,
  email: null,
  emailConfirmedAt: null,
  passwordHash: null,
  wrongCodes: 0,
} satisfies Omit<SignIn, 'language'>;

export const signInOf = (member: SignIn) =>
  Object.fromEntries(SIGN_IN_COLUMNS.map((column) => [column, member[column]])) as SignIn;

export type Sharer = Pick<MemberFields, 'id' | 'sharesWith'>;

/** The ids of all the candidates on the member's sign-in. */
export const signInIds = ({ id, sharesWith }: Sharer) => [id, ...sharesWith];

export const sharesSignIn = ({ sharesWith }: Sharer) => sharesWith.length > 0;

/** A number that the member only typed may be a stranger's, who must not get in by a code. */
export const takesCodes = ({ phoneConfirmedAt, numberFromOfficeAt }: SignIn) =>
  phoneConfirmedAt !== null || numberFromOfficeAt !== null;

/** On a shared sign-in, the portal opens the link under this candidate. */
export function linkFor(member: Sharer & Pick<MemberFields, 'publicId'>, link: string): string {
  if (!sharesSignIn(member)) return link;
  const url = new URL(link);
  url.searchParams.set('for', member.publicId);
  return url.href;
}
