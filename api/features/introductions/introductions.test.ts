import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { DAY } from '#shared/domain/calendar.ts';
import { changeMember, withMember } from '#api/features/members/store.ts';
import { ESSENTIALS, officeOwner, officeProfile } from '#api/testing/office-profiles.ts';
import { man, member, staffMember } from '#api/testing/people.ts';
import { startTestSite } from '#api/testing/test-site.ts';

const OFFICE_PHONE = '020 2445 0000';

let site, owner, clerk;
beforeAll(async () => {
  site = await startTestSite({ SUPPORT_PHONE: OFFICE_PHONE });
  [owner, clerk] = [await officeOwner(site), await staffMember(site, 'support', 'Ravi More')];
});
afterAll(() => site.close());

const bride = (given = {}) => officeProfile(site, { level: 'listed', ...given });
const groom = (given = {}) =>
  bride({ userDetails: { personalDetails: { ...ESSENTIALS, gender: 'Male' } }, ...given });
const idsOf = (people) => people.map(({ id }) => id);
const change = (person, fields) =>
  withMember(site.app, { publicId: person.id }, (tx, self) => changeMember(tx, self, fields));

async function matchesOf({ id }, filters = {}) {
  const found = [];
  let cursor;
  do {
    const page = await clerk.must('/admin/user/matches', { userId: id, ...filters, cursor });
    found.push(...page.userData);
    cursor = page.nextCursor;
  } while (cursor);
  return found;
}

const introduce = (to, others, how = 'link') =>
  clerk.call('/admin/introductions/create', { userId: to.id, otherIds: idsOf(others), how });
const tokenOf = async (to, others) => (await introduce(to, others)).data.link.url.split('#')[1];
const open = (token) => site.visitor.call('/introductions/open', { token });
const introductionsOf = async ({ id }) =>
  (await clerk.must('/admin/introductions', { userId: id })).introductions;
const record = ({ id }, side, answer) =>
  clerk.must('/admin/introductions/answer', { introductionId: id, userId: side.id, answer });
const toRing = async (person) =>
  site.app
    .db('follow_ups')
    .join('members', 'members.id', 'follow_ups.memberId')
    .where('members.publicId', person.id)
    .pluck('reason');

describe('matches at the desk', () => {
  test('find what the office runs, marked with what it lacks, but no unlisted sign-up', async () => {
    const [he, ready, waiting] = [await groom(), await bride(), await officeProfile(site)];
    const signUp = await member(site, 'pending');
    const found = await matchesOf(he);
    expect(found.find(({ id }) => id === ready.id).gaps).toEqual([]);
    expect(found.find(({ id }) => id === waiting.id).gaps).toEqual([
      'consent',
      'document',
      'membership',
    ]);
    expect(idsOf(found)).not.toContain(signUp.id);
    expect(idsOf(await matchesOf(he, { forFamily: true }))).toEqual([ready.id]);
    expect(idsOf(await matchesOf(waiting))).toEqual([he.id]);
  });

  test("rank and explain as the member's own do, and take the same filters", async () => {
    const he = await man(site, 'active');
    await member(site, 'active', { city: 'Nashik' });
    await member(site, 'active');
    const reasons = (matches) => matches.map(({ id, fit }) => ({ id, fit }));
    for (const filters of [{}, { city: 'Nashik' }]) {
      const { userData } = await he.must('/user/matches', filters);
      expect(userData).not.toEqual([]);
      expect(reasons(await matchesOf(he, { ...filters, readyOnly: true }))).toEqual(
        reasons(userData),
      );
    }
  });

  test('offer filters from the own profile where no preference is stated, unless they find no one', async () => {
    const usualFor = async (personal, partnerpreferences?) => {
      const personalDetails = { ...ESSENTIALS, gender: 'Male', religion: 'Hindu', ...personal };
      const { id } = await groom({ userDetails: { personalDetails, partnerpreferences } });
      return (await clerk.must('/admin/user/matches', { userId: id })).usualFilters;
    };
    const personalDetails = { ...ESSENTIALS, religion: 'Hindu', caste: 'Bhandari' };
    const { age } = await bride({ userDetails: { personalDetails } });
    const usual = {
      age: `${Math.max(18, age - 6)}-${age}`,
      religion: ['Hindu'],
      marriageStatus: ['Single'],
    };

    expect(await usualFor({ caste: 'Bhandari' })).toEqual({ ...usual, caste: ['Bhandari'] });
    expect(await usualFor({ caste: 'Bhandari' }, { PPCaste: 'no bar' })).toEqual(usual);
    expect(await usualFor({ caste: 'Sonar' })).toEqual(usual);
  });

  test('leave out a sister who has the same phone number', async () => {
    const family = { mobileNumber: '9000700009' };
    const [brother, sister] = [await groom(family), await bride(family)];
    expect(idsOf(await matchesOf(brother))).not.toContain(sister.id);
    expect(idsOf(await matchesOf(await groom()))).toContain(sister.id);
  });

  test("leave out a sister who has only the father's number, in another script or with no surname", async () => {
    const child = (personal) => ({
      mobileNumber: null,
      userDetails: {
        personalDetails: { ...ESSENTIALS, ...personal },
        familyDetails: { fatherMobileNumber: '9000700010' },
      },
    });
    const brother = await groom(child({ gender: 'Male' }));
    const sisters = [
      await bride(child({ lastName: 'साठे' })),
      await bride(child({ lastName: undefined })),
    ];
    const stranger = await bride(child({ lastName: 'Kale' }));
    const suggested = idsOf(await matchesOf(brother));
    expect(suggested).toContain(stranger.id);
    for (const { id } of sisters) expect(suggested).not.toContain(id);
  });

  test('never suggest or introduce a pair after a no, a block, "Not interested" or a marriage', async () => {
    const he = await man(site, 'active');
    const [blocker, declines] = [await member(site, 'active'), await member(site, 'active')];
    const [saidNo, dismissed, married] = [await bride(), await bride(), await bride()];
    const all = [blocker, declines, saidNo, dismissed, married];
    expect(idsOf(await matchesOf(he))).toEqual(expect.arrayContaining(idsOf(all)));

    await blocker.must('/user/blocks/add', { userId: he.id });
    await he.must('/user/interests/send', { userId: declines.id });
    await declines.must('/user/interests/decline', { userId: he.id });
    await he.must('/user/notInterested/add', { userId: dismissed.id });
    await introduce(he, [saidNo], 'paper');
    await record((await introductionsOf(he))[0], saidNo, 'no');
    await change(married, { marriedAt: site.app.now() });

    const suggested = idsOf(await matchesOf(he));
    for (const she of all) {
      expect(suggested).not.toContain(she.id);
      expect(idsOf(await matchesOf(she))).not.toContain(he.id);
      expect((await introduce(he, [she])).code).toBe('CANNOT_INTRODUCE');
    }
  });
});

describe('what a family is given', () => {
  test('a profile without consent reaches no link, print or booklet', async () => {
    const [he, ready, unconsented] = [await groom(), await bride(), await bride()];
    const never = await officeProfile(site);
    const token = await tokenOf(he, [ready, unconsented]);
    await owner.must('/admin/user/withdrawConsent', { userId: unconsented.id });

    const numbers = (sheets) => sheets.map(({ profileNumber }) => profileNumber);
    const { offers } = (await open(token)).data;
    expect(numbers(offers.map(({ sheet }) => sheet))).toEqual([ready.profileNumber]);
    const userIds = idsOf([ready, unconsented, never]);
    for (const query of [{}, { kind: 'booklet' }, { userId: he.id }]) {
      const { sheets, leftOut } = await clerk.must('/admin/biodatas', { userIds, ...query });
      expect([numbers(sheets), leftOut]).toEqual([[ready.profileNumber], 2]);
    }
    const whole = await clerk.must('/admin/biodatas', { filters: {}, kind: 'booklet' });
    expect(numbers(whole.sheets)).toContain(ready.profileNumber);
    expect(numbers(whole.sheets)).not.toContain(never.profileNumber);

    const other = await groom();
    for (const how of ['paper', 'link'])
      expect((await introduce(other, [ready, never], how)).code).toBe('CANNOT_INTRODUCE');
    expect((await introduce(never, [other])).code).toBe('FAMILY_NOT_READY');
    expect(await introductionsOf(other)).toEqual([]);
    expect((await clerk.must('/admin/user/biodata', { userId: never.id })).mayBeShown).toBe(false);
  });

  test("an office-run profile's numbers reach no family until it has agreed to that", async () => {
    const numbers = ['9000700001', '9000700002', '9000700003'];
    const he = await groom();
    const she = await bride({
      mobileNumber: numbers[0],
      userDetails: {
        personalDetails: ESSENTIALS,
        basicDetails: { occupation: `Teacher, ring ${numbers[1]}` },
        familyDetails: { fatherMobileNumber: numbers[2] },
      },
    });
    const token = await tokenOf(he, [she]);
    const [introduction] = await introductionsOf(he);
    const given = async () =>
      JSON.stringify([
        (await open(token)).data,
        await clerk.must('/admin/biodatas', { userIds: [she.id], userId: he.id }),
        await clerk.must('/admin/biodatas', { userIds: [she.id], kind: 'booklet' }),
        await clerk.must('/admin/user/biodata', { userId: she.id }),
        await matchesOf(he, { forFamily: true }),
      ]);

    await record(introduction, he, 'yes');
    await record(introduction, she, 'yes');
    expect(await given()).toContain(OFFICE_PHONE);
    for (const number of numbers) expect(await given()).not.toContain(number);
    await clerk.must('/admin/user/attest', { userId: she.id, shareContacts: true });
    expect((await open(token)).data.offers[0].sheet.facts.mobileNumber).toBe(numbers[0]);
    await record(introduction, she, 'waiting');
    expect(await given()).not.toContain(numbers[0]);
  });

  test("a family's own number is known without its code, in any field", async () => {
    const he = await man(site, 'active');
    const she = await bride({
      phones: ['02162 733445', '+65 9123 4567'],
      userDetails: {
        personalDetails: ESSENTIALS,
        basicDetails: { occupation: 'Shop, ph 733445', education: 'B.A., ring 91234567' },
        partnerpreferences: { PPHeight: '9000700011', PPAnnualIncome: '500000-800000' },
      },
    });
    const given = JSON.stringify([
      await he.must('/user/profile', { userId: she.id }),
      await he.must('/user/getProfile', {}),
      await clerk.must('/admin/biodatas', { userIds: [she.id] }),
    ]);
    expect(given).toContain('500000-800000');
    expect(given).not.toMatch(/ph 733445|ring 91234567|9000700011/);
  });

  test("a biodata obeys its owner's choices, and has their number once both have said yes", async () => {
    const [he, she] = [await groom(), await member(site, 'active')];
    const token = await tokenOf(he, [she]);
    const sheet = async () => (await open(token)).data.offers[0].sheet;
    expect((await sheet()).photo).toMatch(/^data:image\/webp/);

    const { choices } = await she.must('/user/biodata');
    await she.must('/user/biodata/save', { ...choices, lines: ['education', 'mobileNumber'] });
    await she.must('/user/settings', { photoVisibility: 'onRequest' });
    expect(Object.keys((await sheet()).facts)).toEqual(['fullName', 'education']);
    expect((await sheet()).photo).toBeNull();
    const [inFamilyView] = await matchesOf(he, {
      forFamily: true,
      fullName: (await sheet()).profileNumber,
    });
    expect(inFamilyView.photoDetails).toBeNull();

    const [introduction] = await introductionsOf(he);
    await record(introduction, he, 'yes');
    await record(introduction, she, 'yes');
    expect((await sheet()).facts.mobileNumber).toBe(she.mobileNumber);
  });
});

describe('an introduction', () => {
  test('is followed from a link to an engagement, with a follow-up while a family must be rung', async () => {
    const [he, she] = [await groom(), await bride()];
    const token = await tokenOf(he, [she]);
    const [introduction] = await introductionsOf(she);
    expect(introduction).toMatchObject({
      to: { member: { id: he.id }, answer: 'waiting' },
      of: { member: { id: she.id }, answer: 'waiting' },
      how: 'link',
      by: 'Ravi More',
    });
    const answer = (said) =>
      site.visitor.call('/introductions/answer', {
        token,
        introductionId: introduction.id,
        answer: said,
      });

    await answer('yes');
    await answer('yes');
    expect(await toRing(she)).toEqual(['introduction']);
    await answer('no');
    expect(await toRing(she)).toEqual([]);
    expect((await open(token)).data.offers[0].answer).toBe('no');
    await answer('yes');

    await introduce(she, [he], 'paper');
    expect(await introductionsOf(he)).toHaveLength(1);
    expect((await record(introduction, she, 'yes')).stage).toBe('agreed');
    expect(await toRing(she)).toEqual([]);
    expect((await record(introduction, he, 'engaged')).stage).toBe('met');
    expect((await answer('no')).code).toBe('ANSWER_WITH_OFFICE');
    expect((await record(introduction, she, 'engaged')).stage).toBe('engaged');
    const engaged = await clerk.must('/admin/introductions', { stage: 'engaged' });
    expect(idsOf(engaged.introductions)).toEqual([introduction.id]);
    expect(site.logs.join('')).not.toContain(token);
  });

  test('keeps every answer and link when two records of one person are merged', async () => {
    const [kept, twin] = [await groom(), await groom()];
    const brides = [await bride(), await bride(), await bride(), await bride()];
    const [refusedTwin, refusedKept, knowsTwinOnly, agreed] = brides;
    await introduce(kept, [refusedTwin, refusedKept, agreed], 'paper');
    await introduce(twin, [refusedTwin, refusedKept, knowsTwinOnly], 'paper');
    const token = await tokenOf(agreed, [twin]);
    const between = async (he, she) =>
      (await introductionsOf(she)).find(({ to, of }) =>
        idsOf([to.member, of.member]).includes(he.id),
      );
    for (const [he, she, side, answer] of [
      [kept, refusedTwin, refusedTwin, 'yes'],
      [twin, refusedTwin, refusedTwin, 'no'],
      [kept, refusedKept, refusedKept, 'no'],
      [twin, refusedKept, refusedKept, 'met'],
      [twin, knowsTwinOnly, twin, 'no'],
      [kept, agreed, kept, 'yes'],
      [twin, agreed, agreed, 'yes'],
    ]) {
      await record(await between(he, she), side, answer);
    }

    const both = { userId: kept.id, otherUserId: twin.id };
    const preview = await owner.must('/admin/user/mergePreview', both);
    const versions = { version: preview.kept.version, otherVersion: preview.other.version };
    await owner.must('/admin/user/merge', { ...both, ...versions });

    const after = await Promise.all(brides.map((she) => between(kept, she)));
    expect(after.map(({ stage }) => stage)).toEqual(['declined', 'declined', 'declined', 'agreed']);
    expect(await introductionsOf(kept)).toHaveLength(4);
    for (const { id: userId } of [kept, agreed]) {
      expect((await clerk.must('/admin/user/calls', { userId })).followUps).toEqual([]);
    }
    const offered = idsOf(await matchesOf(kept));
    expect(brides.filter(({ id }) => offered.includes(id))).toEqual([agreed]);
    expect((await open(token)).data.offers).toMatchObject([{ answer: 'yes', bothAgreed: true }]);
  });

  test('is not followed up after a block, "Not interested" or a withdrawn consent', async () => {
    const he = await man(site, 'active');
    const ends = [
      (she) => he.must('/user/blocks/add', { userId: she.id }),
      (she) => he.must('/user/notInterested/add', { userId: she.id }),
      (she) => clerk.must('/admin/user/withdrawConsent', { userId: she.id }),
    ];
    const calls = async () => (await clerk.must('/admin/user/calls', { userId: he.id })).followUps;
    for (const end of ends) {
      const she = await bride();
      await introduce(he, [she], 'paper');
      await record((await introductionsOf(she))[0], she, 'yes');
      expect(await calls()).toMatchObject([{ reason: 'introduction' }]);
      await end(she);
      expect(await calls()).toEqual([]);
    }
  });

  test('in the portal is told to the member, and not to the one whom they were shown', async () => {
    const [he, she] = [await man(site, 'active'), await member(site, 'active')];
    expect((await introduce(await groom(), [she], 'portal')).code).toBe('FAMILY_NOT_ONLINE');
    await introduce(he, [she], 'portal');
    const { notifications } = await he.must('/user/notifications');
    expect(notifications.map(({ kind }) => kind)).toContain('introduced');

    const [{ id: introductionId }] = (await he.must('/user/introductions')).offers;
    const yes = { introductionId, answer: 'yes' };
    await he.must('/user/introductions/answer', yes);
    expect((await she.must('/user/introductions')).offers).toEqual([]);
    expect((await she.call('/user/introductions/answer', yes)).status).toBe(404);
    await introduce(she, [he], 'portal');
    await she.must('/user/introductions/answer', yes);
    expect((await he.must('/user/introductions')).offers[0].bothAgreed).toBe(true);
  });
});

describe('a link', () => {
  test('drops anyone who has since paused, married, lapsed, said no or been deleted', async () => {
    const he = await groom();
    const brides = [];
    while (brides.length < 6) brides.push(await bride());
    const [stays, paused, married, lapsed, saidNo, deleted] = brides;
    const token = await tokenOf(he, brides);
    const before = (await open(token)).data.offers;
    expect(before).toHaveLength(6);

    const now = site.app.now();
    await change(paused, { pausedAt: now });
    await change(married, { marriedAt: now });
    await change(lapsed, { paidUntil: now - 1 });
    await record(before[4], saidNo, 'no');
    await owner.must('/admin/user/delete', { userId: deleted.id, reason: 'She asked' });

    const { offers } = (await open(token)).data;
    expect(offers.map(({ sheet }) => sheet.profileNumber)).toEqual([stays.profileNumber]);
    for (const { id: introductionId } of before.slice(1)) {
      const input = { token, introductionId, answer: 'yes' };
      expect((await site.visitor.call('/introductions/answer', input)).status).toBe(404);
    }
  });

  test("answers only for its own picks, and ends when withdrawn, with its family's profile or in time", async () => {
    const [he, first, second] = [await groom(), await bride(), await bride()];
    const [withdrawn, token] = [await tokenOf(he, [first]), await tokenOf(he, [second])];
    const [{ id: introductionId }] = (await open(withdrawn)).data.offers;
    const input = { token, introductionId, answer: 'yes' };
    expect((await site.visitor.call('/introductions/answer', input)).status).toBe(404);

    const { links } = await clerk.must('/admin/introductions/links', { userId: he.id });
    expect(links.map(({ opened }) => opened)).toEqual([false, true]);
    await clerk.must('/admin/introductions/links/withdraw', { linkId: links[1].id });
    expect((await open(withdrawn)).status).toBe(404);

    await change(he, { marriedAt: site.app.now() });
    expect((await open(token)).status).toBe(404);
    await change(he, { marriedAt: null });
    expect((await open(token)).status).toBe(200);
    site.passTime(30 * DAY);
    expect((await open(token)).status).toBe(404);
  });
});
