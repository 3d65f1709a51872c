import type { InferType } from 'yup';
import { AGREEMENT_METHODS } from '#shared/domain/consents.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { STORY_LIMITS, WORDS_LENGTH, WORDS_NAMES } from '#shared/domain/own-words.ts';
import { anyone, owners } from '../../access.ts';
import type { Calls } from '../../contract.ts';
import { longWords } from '../../records/own-words.ts';
import { body, optional, required, section, shapeOf } from '../../schema/input.ts';
import * as kind from '../../schema/kinds.ts';
import { day, integer, list, oneOf, record, text } from '../../schema/output.ts';
import { date } from '../../schema/profile-kinds.ts';
import { inEachLanguage, translations } from '../../schema/translations.ts';

/** For each text, its languages. One that is left out stays as it is, and a blank one is erased. */
export const wordsInput = {
  headline: inEachLanguage(kind.text(WORDS_LENGTH.headline)),
  about: inEachLanguage(kind.paragraphs(WORDS_LENGTH.about)),
  hours: inEachLanguage(kind.paragraphs(WORDS_LENGTH.hours)),
  refund: inEachLanguage(kind.paragraphs(WORDS_LENGTH.refund)),
};

const savedStory = record({
  id: text,
  version: integer,
  couple: translations,
  story: translations,
  /** Of those of the two who are members. */
  profileNumbers: list(text),
  /** A story is published for as long as it has one. */
  agreement: record({ by: oneOf(AGREEMENT_METHODS), on: day, recordedBy: text }).nullable(),
});
export type SavedStory = InferType<typeof savedStory>;

const savedWords = record({
  words: record(shapeOf(WORDS_NAMES, () => record({ version: integer, translations }))),
  stories: list(savedStory),
});

const storyId = body({ id: required(kind.opaque) });

export const wordsCalls = {
  '/site/words': {
    method: 'GET',
    summary: "The owners' About text, refund policy and success stories, for a language's readers",
    access: anyone,
    input: body({ language: required(kind.choice(LANGUAGES)) }),
    output: longWords,
  },
  '/admin/site/words': {
    method: 'GET',
    summary: 'All that the owners have written for the public pages, in each language',
    access: owners,
    output: savedWords,
  },
  '/admin/site/words/save': {
    method: 'POST',
    summary: 'Change the texts that are given. Each quotes the version that it was read at',
    access: owners,
    input: body(
      shapeOf(WORDS_NAMES, (name) =>
        section({ version: required(kind.version), translations: wordsInput[name] }),
      ),
    ),
    output: savedWords,
  },
  '/admin/site/stories/save': {
    method: 'POST',
    summary:
      "Add a success story, or replace one. It is published only if the couple's agreement comes with it",
    access: owners,
    input: body({
      id: optional(kind.opaque),
      version: optional(kind.version),
      couple: inEachLanguage(kind.text(STORY_LIMITS.couple)),
      story: inEachLanguage(kind.paragraphs(STORY_LIMITS.text)),
      firstProfile: optional(kind.exactText(30)),
      secondProfile: optional(kind.exactText(30)),
      agreement: section({ by: required(kind.choice(AGREEMENT_METHODS)), on: required(date) }),
    }),
    output: savedWords,
  },
  '/admin/site/stories/takeDown': {
    method: 'POST',
    summary: "Stop showing a story. Publishing it again needs the couple's agreement again",
    access: owners,
    input: storyId,
    output: savedWords,
  },
  '/admin/site/stories/remove': {
    method: 'POST',
    summary: 'Erase a story',
    access: owners,
    input: storyId,
    output: savedWords,
  },
} as const satisfies Calls;
