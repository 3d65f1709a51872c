import { addDays, DAY, HOUR, MINUTE } from '#shared/domain/calendar.ts';
import type { WholeDetails } from '../people/details.ts';
import { change, wait, type Life } from './life.ts';
import { offerNewPhoto, pause, saveDetails, submit, uploadAndSubmit } from './member-steps.ts';
import { addNote, approve, confirmPhone, reject, suspend } from './office-steps.ts';
import { failToPay, pay } from './payment-steps.ts';
import {
  attestAndList,
  carryMembershipOver,
  leaveSomethingOpen,
  registerAtOffice,
} from './register-steps.ts';
import { appeal } from './report-steps.ts';

type Step = (life: Life) => void;

interface Story {
  joinedAgo: [least: number, most: number];
  steps: Step[];
}

const story = (least: number, most: number, ...steps: Step[]): Story => ({
  joinedAgo: [least, most],
  steps,
});

const sometimes =
  (odds: number, step: Step): Step =>
  (life) => {
    if (life.chance.odds(odds)) step(life);
  };

const STUCK_NOTES = [
  'Called. Will finish the form on Sunday, when the whole family is at home.',
  'No answer twice. Try after 6 pm.',
  'वडिलांशी बोलणे झाले. फोटो या आठवड्यात टाकणार आहेत.',
];
const WAITING_NOTES = [
  'Father rang to ask how long the review takes.',
  'Prefers calls in Marathi, after office hours.',
];

const chased = sometimes(0.5, (life) => addNote(life, STUCK_NOTES));
const rangUs = sometimes(0.15, (life) => addNote(life, WAITING_NOTES));
const APPLY: Step[] = [pay, saveDetails, uploadAndSubmit];
const GET_LISTED: Step[] = [...APPLY, approve, sometimes(0.2, confirmPhone)];

const applyWith = (uploads: Parameters<typeof uploadAndSubmit>[1]): Step[] => [
  pay,
  saveDetails,
  (life) => uploadAndSubmit(life, uploads),
];

/** Applies with a slip in the form, is turned down for it, and puts it right. */
function correctSlip(life: Life) {
  const { personalDetails } = life.details;
  const inName = life.chance.odds(0.5);
  const slip: Partial<WholeDetails['personalDetails']> = inName
    ? { firstName: life.who.lastName[life.who.script], lastName: personalDetails.firstName }
    : { dateOfBirth: addDays(personalDetails.dateOfBirth, -365) };
  saveDetails(life, { ...life.details, personalDetails: { ...personalDetails, ...slip } });
  uploadAndSubmit(life);
  reject(life, { reason: inName ? 'nameDiffers' : 'birthDateDiffers', note: null });
  wait(life, 2 * HOUR, 2 * DAY);
  saveDetails(life);
  submit(life);
}

function renew(life: Life) {
  life.at = (life.member.paidUntil ?? life.at) - life.chance.skewed(DAY, 20 * DAY);
  pay(life);
}

const rejectName: Step = (life) =>
  reject(life, {
    reason: 'nameDiffers',
    note: 'The surname on the card is not the one in the profile.',
  });
const rejectBirthDate: Step = (life) => reject(life, { reason: 'birthDateDiffers', note: null });
const hidePhotos: Step = (life) => change(life, { photoVisibility: 'onRequest' });

export const STORIES = {
  // Younger than the week after which an unpaid account is removed.
  unpaid: story(HOUR, 3 * DAY),
  paymentFailed: story(HOUR, 5 * DAY, failToPay),
  paidToday: story(10 * MINUTE, 5 * HOUR, pay),
  needsDetails: story(DAY, 30 * DAY, pay, chased),
  needsPhotos: story(DAY, 30 * DAY, pay, saveDetails, chased),

  justSubmitted: story(10 * MINUTE, 90 * MINUTE, ...APPLY),
  pending: story(4 * HOUR, 6 * DAY, ...APPLY, rangUs),
  overdue: story(8 * DAY, 11 * DAY, ...APPLY, rangUs),
  resubmitted: story(3 * DAY, 8 * DAY, pay, correctSlip),
  otherName: story(DAY, 7 * DAY, ...applyWith({ front: 'frontWithOtherName' })),
  otherBirthDate: story(DAY, 7 * DAY, ...applyWith({ front: 'frontWithOtherBirthDate' })),
  rejected: story(3 * DAY, 60 * DAY, ...applyWith({ front: 'frontWithOtherName' }), rejectName),
  rejectedBirthDate: story(
    3 * DAY,
    60 * DAY,
    ...applyWith({ front: 'frontWithOtherBirthDate' }),
    rejectBirthDate,
  ),

  showcase: story(30 * DAY, 45 * DAY, ...applyWith({ photos: 3 }), approve, confirmPhone),
  newlyApproved: story(6 * HOUR, 20 * DAY, ...GET_LISTED),
  approved: story(20 * DAY, 340 * DAY, ...GET_LISTED),
  approvedSecondTime: story(20 * DAY, 300 * DAY, pay, correctSlip, approve),
  photosOnRequest: story(10 * DAY, 200 * DAY, ...GET_LISTED, hidePhotos),
  newPhoto: story(20 * DAY, 200 * DAY, ...GET_LISTED, offerNewPhoto),
  paused: story(30 * DAY, 300 * DAY, ...GET_LISTED, pause),
  renewed: story(380 * DAY, 480 * DAY, ...GET_LISTED, renew),
  lapsed: story(380 * DAY, 480 * DAY, ...GET_LISTED),
  suspended: story(30 * DAY, 120 * DAY, ...GET_LISTED, suspend),
  appealing: story(20 * DAY, 40 * DAY, ...GET_LISTED, suspend, appeal),

  atDesk: story(
    2 * DAY,
    300 * DAY,
    registerAtOffice,
    sometimes(0.6, carryMembershipOver),
    leaveSomethingOpen,
  ),
  listedByOffice: story(25 * DAY, 300 * DAY, registerAtOffice, carryMembershipOver, attestAndList),
} satisfies Record<string, Story>;

export type StoryName = keyof typeof STORIES;
