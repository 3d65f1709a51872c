import type { InferType } from 'yup';
import {
  BIODATA_DESIGNS,
  BIODATA_FACTS,
  BIODATA_LINES,
  INVOCATION_LENGTH,
  INVOCATIONS,
  WORDED_FACTS,
  WORDING_LENGTHS,
} from '#shared/profile/biodata.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { body, flag, listOf, optional, required, section, shapeOf } from '../schema/input.ts';
import { choice, opaque, text } from '../schema/kinds.ts';
import * as out from '../schema/output.ts';

const wordings = section(
  shapeOf(WORDED_FACTS, (fact) =>
    section({ original: optional(text(1000)), text: required(text(WORDING_LENGTHS[fact])) }),
  ),
);

const choiceFields = {
  design: required(choice(BIODATA_DESIGNS)),
  language: required(choice(LANGUAGES)),
  invocation: required(choice(INVOCATIONS)),
  ownInvocation: optional(text(INVOCATION_LENGTH)),
  showPhoto: flag().required('required'),
  /** The address of one of the approved photos. Otherwise the main one is shown. */
  photo: optional(opaque),
  lines: listOf(required(choice(BIODATA_LINES)), BIODATA_LINES.length).required('required'),
  wordings: section(shapeOf(LANGUAGES, () => wordings)),
};

export const biodataChoices = body(choiceFields);
export type BiodataChoices = InferType<typeof biodataChoices>;

const facts = out.record(shapeOf(BIODATA_FACTS, () => out.text.optional()));

export const ownBiodata = out.record({
  choices: out.record(choiceFields),
  /** Everything that could be shown, as the profile has it. */
  facts,
  photos: out.list(out.text),
  /** What links leave out, because contact details have been typed into it. */
  withheld: out.list(out.oneOf([...BIODATA_FACTS, 'invocation'] as const)),
  /** False while the profile is paused or closed. */
  linksWork: out.bool,
});
export type OwnBiodata = InferType<typeof ownBiodata>;

/** All that is needed to draw the page. */
export const biodataSheet = out.record({
  design: out.oneOf(BIODATA_DESIGNS),
  language: out.oneOf(LANGUAGES),
  invocation: out.oneOf(INVOCATIONS),
  ownInvocation: out.text.nullable(),
  /** Through a link this is a `data:` address, so the photo has none that could outlive it. */
  photo: out.text.nullable(),
  profileNumber: out.text,
  facts,
  /** On a biodata that the office hands out. */
  officePhone: out.text.nullable().optional(),
});
export type BiodataSheet = InferType<typeof biodataSheet>;

export const biodataLink = out.record({
  id: out.text,
  url: out.text,
  label: out.text.nullable(),
  opens: out.integer,
  expiresAt: out.instant,
});
export type BiodataLink = InferType<typeof biodataLink>;
