import { GENDERS } from '#shared/domain/choices.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { MEETING_PLACES, NEWS_CHOICES } from '#shared/domain/staying-in-touch.ts';
import { DOCUMENT_TYPES, MAX_PHOTOS } from '#shared/domain/uploads.ts';
import { anyMember, members, paidMembers } from '../../access.ts';
import type { Calls } from '../../contract.ts';
import { details } from '../../records/details.ts';
import {
  CONTACT_VISIBILITIES,
  DIGEST_FREQUENCIES,
  memberInfo,
  PHOTO_VISIBILITIES,
} from '../../records/member.ts';
import { profile } from '../../records/profile.ts';
import { asRead, body, flag, listOf, optional, required, section } from '../../schema/input.ts';
import { choice, exactText } from '../../schema/kinds.ts';
import * as out from '../../schema/output.ts';

/** An address that /upload gave this member. */
const fileUrl = exactText(500);

/** So that a record can be sent back as /user/info gave it, with `{url, approved}` for each photo. */
const urlsOnly = (photos: unknown) =>
  Array.isArray(photos)
    ? photos.map((photo: { url?: unknown } | null) => photo?.url ?? photo)
    : photos;

const membersWithAProfile = members('pending', 'active', 'rejected', 'lapsed');

export const ownProfileCalls = {
  '/user/updateUser': {
    method: 'POST',
    summary:
      'Save groups of details, photos or the document: all that the call carries, or nothing',
    access: paidMembers,
    queryToken: true,
    input: body({
      userDetails: details,
      photoDetails: section({
        /** Replaces the main photo and keeps the others. */
        profilePhoto: optional(fileUrl),
        /** Replaces all photos; the first is the main one. An empty list takes them all down. */
        photos: listOf(required(fileUrl), MAX_PHOTOS).transform(urlsOnly),
        adharCard: optional(fileUrl),
        /** `null` removes the back. A new front without a back removes it too. */
        adharCardBack: optional(fileUrl),
        documentType: optional(choice(DOCUMENT_TYPES)),
      }),
      /** A save sends a rejected profile back for review, unless this is false. */
      resubmit: flag(),
      /** What /user/info gave when the form opened. Only what differs from it is saved. */
      seen: section({
        userDetails: asRead<object>(),
        photos: listOf(required(fileUrl), MAX_PHOTOS).transform(urlsOnly),
      }),
    }),
    output: memberInfo,
  },
  '/user/removePhoto': {
    method: 'POST',
    summary: 'Take one photo down at once, also one that stays up while its replacement waits',
    access: anyMember,
    input: body({ url: required(fileUrl) }),
    output: memberInfo,
  },
  '/user/resubmit': {
    method: 'POST',
    summary: 'Send a rejected profile back for review',
    access: members('rejected'),
    output: memberInfo,
  },
  '/user/preview': {
    method: 'GET',
    summary: "The member's own profile as an approved member will see it",
    access: paidMembers,
    output: profile.pick(['profileNumber', 'userDetails', 'photoDetails']).shape({
      age: out.integer.nullable(),
    }),
  },
  '/user/settings': {
    method: 'POST',
    summary: 'Change language, pause, privacy, how news comes, or whom to look for',
    access: anyMember,
    input: body({
      language: optional(choice(LANGUAGES)),
      paused: flag(),
      photoVisibility: optional(choice(PHOTO_VISIBILITIES)),
      contactVisibility: optional(choice(CONTACT_VISIBILITIES)),
      showViews: flag(),
      digest: optional(choice(DIGEST_FREQUENCIES)),
      newsChannel: optional(choice(NEWS_CHOICES)),
      /** Men and women may only add `other`. A member of gender `other` chooses freely. */
      lookingFor: listOf(required(choice(GENDERS)), GENDERS.length).min(1, 'required'),
      seen: section({ lookingFor: asRead<string[]>() }),
    }),
    output: memberInfo,
  },
  '/user/married': {
    method: 'POST',
    summary: 'Close the profile because its member has married',
    access: membersWithAProfile,
    input: body({ met: optional(choice(MEETING_PLACES)) }),
    output: memberInfo,
  },
  '/user/married/undo': {
    method: 'POST',
    summary: 'Open a profile again that was closed as married',
    access: membersWithAProfile,
    output: memberInfo,
  },
} as const satisfies Calls;
