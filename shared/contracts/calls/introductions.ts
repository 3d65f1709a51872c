import {
  ANSWERS,
  INTRODUCTION_STAGES,
  INTRODUCTION_WAYS,
  MOST_PICKS,
} from '#shared/domain/introductions.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { anyone, anyStaff, members } from '../access.ts';
import type { Calls } from '../contract.ts';
import { biodataSheet } from '../records/biodata.ts';
import { compatibility } from '../records/compatibility.ts';
import {
  deskFamily,
  deskMatch,
  introduction,
  introductionLink,
  offer,
  usualFilters,
} from '../records/introduction.ts';
import { searchFilters } from '../records/search-filters.ts';
import { byPage, someone, userId } from '../schema/common.ts';
import { body, flag, listOf, optional, required } from '../schema/input.ts';
import { choice, opaque, pageNumber } from '../schema/kinds.ts';
import * as out from '../schema/output.ts';
import { selectionFields } from './directory.ts';
import { searchCalls } from './search.ts';

const language = optional(choice(LANGUAGES));
const token = required(opaque);
const familyAnswer = {
  introductionId: required(opaque),
  answer: required(choice(['yes', 'no'] as const)),
};
const offers = out.record({ offers: out.list(offer) });

export const introductionCalls = {
  '/admin/user/matches': {
    method: 'POST',
    summary:
      "A member's matches, as /user/matches, among listed members and all that the office runs",
    access: anyStaff,
    input: body({
      userId,
      ...searchFilters,
      /** Only those who can be introduced. */
      readyOnly: flag(),
      /** The same, and without photos that are shown only on request. */
      forFamily: flag(),
      cursor: optional(opaque),
    }),
    output: searchCalls['/user/matches'].output.shape({
      userData: out.list(deskMatch),
      member: deskFamily,
      /** Filters to start from, where the member has stated no preference. They are not applied. */
      usualFilters,
    }),
  },
  '/admin/user/compatibility': {
    method: 'POST',
    summary: 'As /user/compatibility, with `userId` as the viewer',
    access: anyStaff,
    input: body({ userId, otherId: userId }),
    output: compatibility,
  },
  '/admin/user/biodata': {
    method: 'POST',
    summary: "Any member's biodata, listed or not, for their own family. It is recorded",
    access: anyStaff,
    input: body({ userId, language }),
    output: out.record({ sheet: biodataSheet, mayBeShown: out.bool }),
  },
  '/admin/biodatas': {
    method: 'POST',
    summary: 'The biodatas of those in a selection who may be shown, part by part. It is recorded',
    access: anyStaff,
    input: body({
      ...selectionFields,
      kind: optional(choice(['biodatas', 'booklet'] as const)),
      part: optional(pageNumber),
      language,
      /** The member who is to read them. Anyone who may not be introduced to them is left out. */
      userId: optional(opaque),
    }),
    output: out.record({
      sheets: out.list(biodataSheet),
      leftOut: out.integer,
      parts: out.integer,
    }),
  },
  '/admin/introductions/create': {
    method: 'POST',
    summary: 'Record that a member is shown these others: all of them, or none',
    access: anyStaff,
    input: body({
      userId,
      otherIds: listOf(required(opaque), MOST_PICKS).min(1, 'required').required('required'),
      how: required(choice(INTRODUCTION_WAYS)),
    }),
    output: out.record({ link: introductionLink.nullable() }),
  },
  '/admin/introductions': {
    method: 'POST',
    summary: "Introductions, newest first: everyone's, or those with one member on either side",
    access: anyStaff,
    input: body({
      userId: optional(opaque),
      stage: optional(choice(INTRODUCTION_STAGES)),
      how: optional(choice(INTRODUCTION_WAYS)),
      ...byPage,
    }),
    output: out.record({ introductions: out.list(introduction), total: out.integer }),
  },
  '/admin/introductions/answer': {
    method: 'POST',
    summary: 'Record what the side of `userId` has said',
    access: anyStaff,
    input: body({ introductionId: required(opaque), userId, answer: required(choice(ANSWERS)) }),
    output: introduction,
  },
  '/admin/introductions/links': {
    method: 'POST',
    summary: 'The links made for a member that have not expired, newest first',
    access: anyStaff,
    input: someone,
    output: out.record({ links: out.list(introductionLink) }),
  },
  '/admin/introductions/links/withdraw': {
    method: 'POST',
    summary: 'End a link at once. Its introductions stay',
    access: anyStaff,
    input: body({ linkId: required(opaque) }),
    output: out.done,
  },
  '/introductions/open': {
    method: 'POST',
    summary:
      'The biodatas behind an office\'s link that can still be shown. `token` follows its "#"',
    access: anyone,
    input: body({ token, language }),
    output: offers.shape({
      /** The family's own. */
      language: out.oneOf(LANGUAGES),
      expiresAt: out.instant,
    }),
  },
  '/introductions/answer': {
    method: 'POST',
    summary: 'Answer for the family that the link was made for',
    access: anyone,
    input: body({ token, ...familyAnswer }),
    output: out.done,
  },
  '/user/introductions': {
    method: 'POST',
    summary: 'The latest 50 biodatas that the office has shown the member',
    access: members('active'),
    input: body({ language }),
    output: offers,
  },
  '/user/introductions/answer': {
    method: 'POST',
    summary: 'Answer one of them',
    access: members('active'),
    input: body(familyAnswer),
    output: out.done,
  },
} as const satisfies Calls;
