import { LISTING_GAPS } from './office.ts';

export const INTRODUCTION_WAYS = ['paper', 'link', 'portal'] as const;
export type IntroductionWay = (typeof INTRODUCTION_WAYS)[number];

/** What one side has said. */
export const ANSWERS = ['waiting', 'yes', 'no', 'met', 'engaged'] as const;
export type Answer = (typeof ANSWERS)[number];

/** How far the two have got together. */
export const INTRODUCTION_STAGES = ['waiting', 'agreed', 'met', 'engaged', 'declined'] as const;
export type IntroductionStage = (typeof INTRODUCTION_STAGES)[number];

export const isWilling = (answer: Answer) => answer !== 'waiting' && answer !== 'no';

/** Once the two have met, only the office changes an answer. */
export const familyMayChange = (answer: Answer) => answer !== 'met' && answer !== 'engaged';

const BY_WEIGHT: Answer[] = ['waiting', 'yes', 'met', 'engaged', 'no'];

/** Of two answers by one side, a no stands, and otherwise the one that has got further. */
export const weightierAnswer = (one: Answer, other: Answer) =>
  BY_WEIGHT.indexOf(one) > BY_WEIGHT.indexOf(other) ? one : other;

export function stageOf(...answers: [Answer, Answer]): IntroductionStage {
  if (answers.includes('no')) return 'declined';
  if (answers.includes('waiting')) return 'waiting';
  if (answers.every((answer) => answer === 'engaged')) return 'engaged';
  return answers.every((answer) => answer === 'yes') ? 'agreed' : 'met';
}

/** What keeps a profile from being introduced. */
export const INTRODUCTION_GAPS = [...LISTING_GAPS, 'approval'] as const;
export type IntroductionGap = (typeof INTRODUCTION_GAPS)[number];

export const MOST_PICKS = 20;
export const LINK_DAYS = 30;

/** How many profiles go into one print job or PDF. A longer list is printed in parts. */
export const PART_SIZES = { biodatas: 50, booklet: 200 };
export type PrintKind = keyof typeof PART_SIZES;

/** A link's token follows "#", which a browser sends to no server, log or other site. */
export const INTRODUCTIONS_PATH = '/introductions';
