import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { DEFAULT_DEADLINE_HOURS, URGENCY } from '#shared/domain/reports.ts';
import type { MeetingPlace } from '#shared/domain/staying-in-touch.ts';
import { FIXED_MEMBERS } from '../fixed-members.ts';
import { listedSince, sees } from './encounters.ts';
import { change, record, self, stableId, type Life } from './life.ts';
import { payAgain, payAgainAndBeRefunded } from './payment-steps.ts';
import { beReportedForMoney } from './report-steps.ts';
import type { StoryName } from './stories.ts';

const MEETING_PLACES: (MeetingPlace | null)[] = ['here', 'here', 'elsewhere', 'here', null, 'here'];

/** One member asked another for money, and was reported with their conversation. */
export interface MoneyRequest {
  asker: Life;
  victim: Life;
  reportId: string;
}

function marry(life: Life, met: MeetingPlace | null) {
  const { chance, member, now } = life;
  life.at = chance.whole(Math.max(life.at, listedSince(life) + 10 * DAY), now);
  change(life, { marriedAt: life.at, activeAt: life.at });
  life.rows.marriages.push({ memberId: member.id, marriedAt: life.at, met });
  record(life, self(life), 'married');
}

function shareFathersNumber(applicant: Life | undefined, other: Life | undefined) {
  if (!applicant || !other) return;
  applicant.details.familyDetails.fatherMobileNumber = other.member.mobileNumber;
}

function complain(about: Life, by: Life) {
  const { now, rows, office } = about;
  const filed = (topic: 'withoutConsent' | 'payment', reference: string, createdAt: number) => ({
    publicId: stableId(`complaint ${reference}`),
    reference,
    topic,
    createdAt,
    dueAt: createdAt + DEFAULT_DEADLINE_HOURS[URGENCY[topic]] * HOUR,
  });
  rows.complaints.push(
    {
      ...filed('withoutConsent', 'K7MQ-X2PH', now - 5 * HOUR),
      name: 'सुलभा रानडे',
      email: 'sulabha.ranade@example.com',
      phone: null,
      language: 'mr',
      description: 'हे प्रोफाइल आमच्या नात्यातील व्यक्तीचे आहे आणि ते त्यांना न विचारता काढले आहे. कृपया तपासा.',
      byId: null,
      memberId: about.member.id,
      closedAt: null,
      closedById: null,
      answer: null,
    },
    {
      ...filed('payment', 'R9TW-4DNE', by.member.joinedAt + 2 * HOUR),
      name: `${by.who.firstName.latin} ${by.who.lastName.latin}`,
      email: null,
      phone: by.member.mobileNumber,
      language: 'en',
      description: 'The fee has left my bank account twice.',
      byId: by.member.id,
      memberId: null,
      closedAt: by.member.joinedAt + 2 * DAY,
      closedById: office.owner,
      answer: 'We are sorry. The second payment has been sent back to the same account.',
    },
  );
}

const LONG_LISTED: StoryName[] = [
  'approved',
  'approvedSecondTime',
  'renewed',
  'photosOnRequest',
  'paused',
];

/** The rare things that staff should find in any demo. A very small one goes without. */
export function addIncidents(lives: Life[]): MoneyRequest | undefined {
  const living = (story: StoryName) =>
    lives.filter((life) => life.story === story && !FIXED_MEMBERS[life.who.serial]);
  const [sibling, returning] = living('pending').slice(-2);
  const [paidTwice] = living('needsDetails');
  const met = new Set(
    lives[0]?.rows.profile_views.flatMap(({ byId, memberId }) => [byId, memberId]),
  );
  // No other story refers to these members, so they can be deleted.
  const [refunded, chatty, asker, ...others] = LONG_LISTED.flatMap(living).filter(
    ({ member }) => !met.has(member.id),
  );
  if (paidTwice) payAgain(paidTwice);
  if (!refunded || !chatty || !asker) return undefined;

  payAgainAndBeRefunded(refunded);
  complain(chatty, refunded);
  chatty.details.personalDetails.aboutMe =
    'Simple and family-minded. Call my uncle on 90000 00099.';
  const namesake = living('approved').find(({ who }) => who.lastName === sibling?.who.lastName);
  shareFathersNumber(sibling, namesake ?? refunded);
  shareFathersNumber(returning, living('appealing')[0]);

  const victim = others.find((other) => sees(asker, other) && sees(other, asker));
  const free = others.filter((other) => other !== victim);
  for (const [index, life] of free.slice(0, MEETING_PLACES.length).entries()) {
    marry(life, MEETING_PLACES[index] ?? null);
  }
  if (!victim) return undefined;
  const report = beReportedForMoney({ ...asker, at: asker.now - 3 * HOUR }, victim);
  return { asker, victim, reportId: report.publicId };
}
