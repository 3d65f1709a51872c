import { FAMILY, FIXED_MEMBERS } from '../fixed-members.ts';
import type { StoryName } from './stories.ts';

/** Members per story: in the first 200, fixed members included, and in each later 1,000. */
const SHARES: Record<
  Exclude<StoryName, 'showcase' | 'atDesk' | 'listedByOffice'>,
  [first: number, later: number]
> = {
  unpaid: [3, 6],
  paymentFailed: [2, 3],
  paidToday: [2, 1],
  needsDetails: [3, 15],
  needsPhotos: [4, 15],
  justSubmitted: [3, 1],
  pending: [19, 38],
  overdue: [4, 3],
  resubmitted: [4, 4],
  otherName: [2, 2],
  otherBirthDate: [2, 2],
  rejected: [3, 12],
  rejectedBirthDate: [3, 12],
  newlyApproved: [26, 70],
  approved: [80, 652],
  approvedSecondTime: [4, 40],
  photosOnRequest: [8, 50],
  newPhoto: [5, 4],
  paused: [3, 20],
  renewed: [4, 20],
  lapsed: [4, 27],
  suspended: [1, 2],
  appealing: [2, 1],
};

/** Spreads each story evenly, so that any stretch of members is a fair sample. */
function deal(round: 0 | 1): StoryName[] {
  const cards = (Object.keys(SHARES) as (keyof typeof SHARES)[]).flatMap((name) => {
    const count = SHARES[name][round];
    return Array.from({ length: count }, (_, index) => ({ name, place: (index + 0.4) / count }));
  });
  return cards.sort((a, b) => a.place - b.place).map(({ name }) => name);
}

/** Of every ten long-approved members in the first 200, the office runs six. */
function withRegister(stories: StoryName[]): StoryName[] {
  const turns = ['approved', 'listedByOffice', 'atDesk'] as const;
  let approved = 0;
  return stories.map((name) =>
    name === 'approved' ? (turns[(approved++ % 10) % 3] ?? name) : name,
  );
}

/** The family's two members count among those who are dealt. */
const FIRST = [
  ...FIXED_MEMBERS.map(({ story }) => story),
  ...withRegister(deal(0)).slice(FAMILY.length),
];
const LATER = deal(1);

export const storyOf = (serial: number): StoryName =>
  FIRST[serial] ?? LATER[serial % LATER.length] ?? 'approved';
