import fc from 'fast-check';
import { expect, onTestFinished, vi } from 'vitest';
import { ageOn } from '#shared/domain/age.ts';
import { dayInIndia } from '#shared/domain/calendar.ts';
import { startMemberSession } from '#api/features/access/member-sessions.ts';
import { listed } from '#api/testing/listed.ts';
import { test } from '#api/testing/site-per-test.ts';
import { raiseLastId } from '#api/platform/db/load-tables.ts';
import { changeMember, withMember } from '#api/features/members/store.ts';

// Matches over HTTP, against a ranking that is written out here as the manual states it.

const ANSWERS = {
  dateOfBirth: ['1990-01-01', '1996-06-15', '2001-12-31'],
  height: ['152 cm', '163 cm', '175 cm'],
  income: [null, 300_000, 900_000, '4-7 lakh'],
  marriageStatus: ['Single', 'Divorced'],
  children: [null, 'none', 'livingApart'],
  religion: ['Hindu', 'Jain'],
  caste: [null, 'Maratha', 'हिंदू मराठा (९६ कुळी)', 'Mali'],
  subCaste: [null],
  motherTongue: [null, 'Marathi', 'Hindi'],
  education: ['12th', 'B.E. Computer', 'MBA'],
  occupation: [null, 'Doctor', 'Farmer'],
  city: ['Kothrud, Pune', 'Nashik'],
  diet: [null, 'jain', 'vegetarian', 'nonVegetarian'],
  mangal: [null, 'unknown', 'yes', 'no'],
  smoking: [null, 'no', 'occasionally', 'yes'],
  drinking: [null, 'no', 'yes'],
  disability: [null, 'none', 'sight'],
};

const oneOf =
  (field, ...met) =>
  (person) =>
    person[field] === null ? null : met.includes(person[field]);
const MARATHAS = ['Maratha', 'हिंदू मराठा (९६ कुळी)'];

/** For each text of each preference: whether a person meets it, or `null` if they do not say. */
const MEETS = {
  PPAge: { '22 to 31': ({ age }) => age >= 22 && age <= 31, '30 or more': ({ age }) => age >= 30 },
  PPHeight: {
    '5.2 to 5.6': oneOf('height', '163 cm'),
    'up to 5.4': oneOf('height', '152 cm', '163 cm'),
  },
  PPAnnualIncome: {
    '6 lakh': oneOf('income', 900_000, '4-7 lakh'),
    '2-5 lakh': oneOf('income', 300_000, '4-7 lakh'),
  },
  PPMarriageStatus: { Single: oneOf('marriageStatus', 'Single') },
  PPReligion: { Hindu: oneOf('religion', 'Hindu') },
  PPCaste: { मराठा: oneOf('caste', ...MARATHAS), 'Mali, Teli': oneOf('caste', 'Mali') },
  PPMotherTongue: { Marathi: oneOf('motherTongue', 'Marathi') },
  PPEducation: {
    Graduate: oneOf('education', 'B.E. Computer', 'MBA'),
    'B.E.': oneOf('education', 'B.E. Computer'),
  },
  PPResidingCountry: { India: () => true, 'USA or Canada': () => false },
  PPResidingState: { Maharashtra: () => true, Goa: () => false },
  PPResidingCity: { Pune: oneOf('city', 'Kothrud, Pune') },
  PPDiet: { vegetarian: oneOf('diet', 'vegetarian', 'jain') },
  PPMangal: {
    no: (person) => (person.mangal === 'unknown' ? null : oneOf('mangal', 'no')(person)),
  },
  PPSubCaste: { '96 Kuli': oneOf('caste', MARATHAS[1]) },
  PPOccupation: { Doctor: oneOf('occupation', 'Doctor') },
  PPChildren: {
    none: (person) =>
      oneOf('children', 'none')(person) ?? (person.marriageStatus === 'Single' || null),
  },
  PPSmoking: { occasionally: oneOf('smoking', 'no', 'occasionally') },
  PPDrinking: { no: oneOf('drinking', 'no') },
  PPDisability: { none: oneOf('disability', 'none') },
};

const FILTERS = [
  { filters: {}, passes: () => true },
  { filters: { caste: ['Maratha'] }, passes: ({ caste }) => MARATHAS.includes(caste) },
  {
    filters: { age: '20-31', diet: ['jain', 'vegetarian'] },
    passes: ({ age, diet }) => age <= 31 && ['jain', 'vegetarian'].includes(diet),
  },
];

const each = (values, make) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, make(value)]));

const wishes = fc
  .record({
    all: fc.record(each(MEETS, (texts) => fc.constantFrom(...Object.keys(texts)))),
    stated: fc.oneof(
      fc.subarray(Object.keys(MEETS), { maxLength: 4 }),
      fc.subarray(Object.keys(MEETS)),
    ),
    musts: fc.subarray(Object.keys(MEETS), { maxLength: 3 }),
  })
  .map(({ all, stated, musts }) => ({
    wants: Object.fromEntries(stated.map((name) => [name, all[name]])),
    musts,
  }));
const people = fc.record({
  answers: fc.record(each(ANSWERS, (values) => fc.constantFrom(...values))),
  wishes,
});

function plainRanking(viewer, others, passes) {
  function judge({ wishes: { wants, musts } }, { answers }) {
    const verdicts = Object.entries(wants).map(([name, text]) => ({
      must: musts.includes(name),
      met: MEETS[name][text](answers),
    }));
    const [met, of] = [verdicts.filter((verdict) => verdict.met).length, verdicts.length];
    return { met, of, share: of === 0 ? 1 : met / of, musts: verdicts.filter(({ must }) => must) };
  }
  const sum = ({ they, you }) => Math.round((they.share + you.share) * 1e9);
  return others
    .filter(({ answers, hidden }) => !hidden && passes(answers))
    .map((other) => ({ other, they: judge(viewer, other), you: judge(other, viewer) }))
    .filter(
      ({ they, you }) =>
        they.musts.every(({ met }) => met) && you.musts.every(({ met }) => met !== false),
    )
    .sort(
      (a, b) =>
        sum(b) - sum(a) ||
        b.they.met - a.they.met ||
        b.you.met - a.you.met ||
        a.you.of - b.you.of ||
        b.other.row.id - a.other.row.id,
    )
    .map(({ other, they, you }) => [other.row.publicId, they.met, they.of, you.met, you.of]);
}

const asRanked = ({ id, fit: { theyMeet, youMeet } }) => [
  id,
  theyMeet.filter(({ verdict }) => verdict === 'met').length,
  theyMeet.length,
  youMeet.met,
  youMeet.of,
];

test('matches are everyone, in the stated order, whatever is written between pages', async ({
  site,
}) => {
  const wish = (person, given) => {
    person.wishes = given;
    const partnerpreferences = { ...given.wants, PPMusts: given.musts.join(', ') };
    return withMember(site.app, person.row, (tx, member) =>
      changeMember(tx, member, { details: { ...member.details, partnerpreferences } }),
    );
  };
  async function join({ answers, wishes: given }, gender) {
    const age = ageOn(answers.dateOfBirth, dayInIndia(site.app.now()));
    const row = await listed(site, { ...answers, gender });
    const person = { row, answers: { ...answers, age } };
    await wish(person, given);
    return person;
  }
  const drawn = fc.sample(people, { seed: 701, numRuns: 400, unbiased: true });
  const women = [];
  for (const [count, person] of drawn.splice(0, 90).entries()) {
    // Gaps between ids spread a few members over several slices of the scan.
    if (count % 15 === 14)
      await raiseLastId(site.app.db, 'members', women.at(-1).row.id + 400 * count);
    women.push(await join(person, 'Female'));
  }

  // Every slice now seems long, so scans take turns with each other as they do on a large site.
  let elapsed = performance.now();
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (elapsed += 6));
  onTestFinished(() => clock.mockRestore());

  let pages = 0;
  for (let round = 0; round < 12; round++) {
    const viewer = await join(drawn.pop(), 'Male');
    const him = site.as(await startMemberSession(site.app, viewer.row.id, 'test'));
    const { filters, passes } = FILTERS[round % FILTERS.length];
    let expected = plainRanking(viewer, women, passes);

    let cursor;
    do {
      const [page, { count }] = await Promise.all([
        him.must('/user/matches', { ...filters, cursor }),
        him.must('/user/matchCount', filters),
      ]);
      expect(count).toBe(plainRanking(viewer, women, passes).length);
      expect(page.userData.map(asRanked)).toEqual(expected.slice(0, 10));
      expect(page.hasMore).toBe(expected.length > 10);
      cursor = page.nextCursor;
      if (!cursor) break;

      // The last card's member stays as she is, to mark the place in the plain ranking.
      const lastId = page.userData.at(-1).id;
      const rest = women.filter(({ row }) => row.publicId !== lastId);
      const [changing, leaving] = [7, 11].map((stride) => rest[(pages * stride) % rest.length]);
      await wish(changing, drawn.pop().wishes);
      leaving.hidden = !leaving.hidden;
      await withMember(site.app, leaving.row, (tx, her) =>
        changeMember(tx, her, { pausedAt: leaving.hidden ? 1 : null }),
      );
      women.push(await join(drawn.pop(), 'Female'));
      const now = plainRanking(viewer, women, passes);
      expected = now.slice(now.findIndex(([id]) => id === lastId) + 1);
      pages += 1;
    } while (cursor);
  }
  expect(pages).toBeGreaterThan(15);
});
