import type { MemberFields } from './model.ts';

/** The address that they sign in with, or else the one that the office was given. Blank for none. */
export const emailOf = ({ email, contactEmail }: Pick<MemberFields, 'email' | 'contactEmail'>) =>
  email ?? contactEmail ?? '';
