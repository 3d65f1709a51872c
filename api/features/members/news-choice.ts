import type { NewsChoice } from '#shared/domain/staying-in-touch.ts';
import type { MemberFields } from './model.ts';

/** Someone who stopped the digest wants no email about interests and messages, until they say otherwise. */
export const newsChoiceOf = ({ newsChannel, digest }: MemberFields): NewsChoice =>
  newsChannel ?? (digest === 'off' ? 'pushOnly' : 'auto');
