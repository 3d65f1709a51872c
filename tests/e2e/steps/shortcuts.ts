import { expect, type Page } from '@playwright/test';
import { createCaller, type Caller } from '#api/testing/caller.ts';
import { pay, uploadSample } from '#api/testing/people.ts';
import { sampleDetails } from '#api/testing/sample-details.ts';
import { SET_UP_PICTURE } from '#api/testing/shared-decoder.ts';
import { CONSENT_VERSIONS } from '#shared/domain/consents.ts';
import type { Demo } from '../support/test.ts';
import { DEMO_REVIEWER, inventPerson, portraitOf, type ChosenFile, type Person } from './people.ts';
import { expectAwake } from './waking.ts';

const detailsOf = ({ firstName, lastName, gender, dateOfBirth }: Person) =>
  sampleDetails({
    firstName,
    middleName: null,
    lastName,
    gender,
    dateOfBirth,
    bornPlace: 'Wai',
    height: '164 cm',
    weight: 58,
    motherName: 'Sunita',
    motherMobileNumber: '9000000901',
    fatherName: 'Vilas',
    fatherMobileNumber: null,
  });

const STAGES = ['signedUp', 'paid', 'described', 'submitted', 'approved'] as const;

export async function upload(member: Caller, type: string, file: ChosenFile) {
  const answer = await member.upload(type, file.buffer);
  expect(answer.status, answer.text).toBe(200);
  return answer.data.url;
}

/** Brings a new member as far as `stage` through the API, which is where a test begins. */
export async function memberWhoIs(
  demo: Demo,
  stage: (typeof STAGES)[number],
  person = inventPerson(),
) {
  const { mobileNumber, email, password } = person;
  const { token, id } = await createCaller(demo.url).must('/user/create', {
    consents: CONSENT_VERSIONS,
    mobileNumber,
    email,
    password,
  });
  const api = createCaller(demo.url, token);
  if (stage !== 'signedUp') await pay(api);
  await fillInProfile(demo, api, person, stage);
  return { ...person, id, api };
}

/** The steps that follow the payment. */
export async function fillInProfile(
  demo: Demo,
  api: Caller,
  person: Person,
  stage: (typeof STAGES)[number],
) {
  const reaches = (step: typeof stage) => STAGES.indexOf(stage) >= STAGES.indexOf(step);
  if (reaches('described')) await api.must('/user/updateUser', { userDetails: detailsOf(person) });
  if (reaches('submitted')) {
    const profilePhoto = await upload(api, 'profilePhoto', await portraitOf(person));
    // With no print on it, the server need not spend seconds reading it.
    const adharCard = await uploadSample(api, 'document', SET_UP_PICTURE);
    await api.must('/user/updateUser', { photoDetails: { profilePhoto, adharCard } });
  }
  if (reaches('approved'))
    await decide(demo, { ...person, userId: (await api.must('/user/info')).id }, 'ACTIVE');
}

export async function decide(
  demo: Demo,
  { mobileNumber, userId }: Person & { userId?: string },
  status: string,
  reason?: string,
) {
  const reviewer = await demo.staff(DEMO_REVIEWER.mobileNumber);
  await reviewer.must('/admin/user/update', {
    mobileNumber,
    userId,
    status,
    reason,
    candidateAgreed: 'phone',
  });
}

export async function suspend(demo: Demo, userId: string, reason: string) {
  const reviewer = await demo.staff(DEMO_REVIEWER.mobileNumber);
  await reviewer.must('/admin/user/suspend', { userId, suspended: true, reason });
}

type Login = { mobileNumber: string; password: string };

/** Gives the browser a sign-in of its own, without the form, and opens a page. */
export async function openAs(page: Page, { mobileNumber, password }: Login, path: string) {
  // An open page reloads when its cookie passes to someone else, which would abort the next load.
  if (page.url() !== 'about:blank') await page.goto('about:blank');
  await expect(
    await page.request.post('/api/user/login', { data: { mobileNumber, password } }),
  ).toBeOK();
  await page.goto(path);
  await expectAwake(page);
}
