import type { InferType } from 'yup';
import { MARRIAGE_STATUSES } from '#shared/domain/choices.ts';
import {
  ANSWERS,
  INTRODUCTION_GAPS,
  INTRODUCTION_STAGES,
  INTRODUCTION_WAYS,
} from '#shared/domain/introductions.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { STATUSES } from '#shared/domain/member-state.ts';
import { bool, instant, integer, list, oneOf, record, text } from '../schema/output.ts';
import { biodataSheet } from './biodata.ts';
import { fit } from './compatibility.ts';
import { profile } from './profile.ts';
import { memberLink } from './staff.ts';

const gaps = list(oneOf(INTRODUCTION_GAPS));

/** What a member's page would show of a profile, which at the desk may be unfinished. */
const deskProfile = profile
  .pick(['id', '_id', 'profileNumber', 'userDetails', 'photoDetails', 'officeRun'])
  .shape({
    status: oneOf(STATUSES).nullable(),
    age: integer.nullable(),
    oldNumber: text.nullable(),
    /** Empty for one who can be introduced. */
    gaps,
  });
export type DeskProfile = InferType<typeof deskProfile>;

export const deskMatch = deskProfile.shape({
  fit,
  /** Set if the two have been introduced already. */
  stage: oneOf(INTRODUCTION_STAGES).nullable(),
});
export type DeskMatch = InferType<typeof deskMatch>;

/** The member whose matches are shown. Their `gaps` stop them from being shown anyone. */
export const deskFamily = deskProfile.shape({ phone: text.nullable(), language: oneOf(LANGUAGES) });
export type DeskFamily = InferType<typeof deskFamily>;

export const usualFilters = record({
  age: text.optional(),
  religion: list(text).optional(),
  marriageStatus: list(oneOf(MARRIAGE_STATUSES)).optional(),
  caste: list(text).optional(),
  notMyGotra: bool.optional(),
});
export type UsualFilters = InferType<typeof usualFilters>;

const side = record({
  member: memberLink,
  phone: text.nullable(),
  officeRun: bool,
  answer: oneOf(ANSWERS),
  gaps,
});
export type IntroductionSide = InferType<typeof side>;

export const introduction = record({
  id: text,
  /** The family that was shown the other first. */
  to: side,
  of: side,
  stage: oneOf(INTRODUCTION_STAGES),
  how: oneOf(INTRODUCTION_WAYS),
  by: text.nullable(),
  at: instant,
});
export type Introduction = InferType<typeof introduction>;

export const introductionLink = record({
  id: text,
  url: text,
  count: integer,
  opened: bool,
  createdAt: instant,
  expiresAt: instant,
});
export type IntroductionLink = InferType<typeof introductionLink>;

/** An introduction as a family sees it. */
export const offer = record({
  id: text,
  sheet: biodataSheet,
  answer: oneOf(ANSWERS),
  bothAgreed: bool,
});
export type Offer = InferType<typeof offer>;
