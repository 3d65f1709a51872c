import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { BIODATA_LINES, BIODATA_SECTIONS } from '#shared/profile/biodata.ts';
import { choiceLabel } from '#shared/profile/choice-label.ts';
import { DETAILS_GROUPS, FIELDS, fieldsOf } from '#shared/profile/fields.ts';
import { workbook } from '#api/features/import/testing.ts';
import { textsIn } from '#api/platform/texts.ts';
import { signedIn } from '#api/testing/acquaintances.ts';
import { member, staffMember } from '#api/testing/people.ts';
import { startTestSite } from '#api/testing/test-site.ts';

// Walks the table of fields. A new entry is covered as it stands; only a new kind needs samples.

/** Two values of each kind, in the form in which they are answered. */
const SAMPLES = {
  date: ['1994-02-17', '1993-03-18'],
  time: ['04:37', '16:12'],
  height: ['5.9', '5.7'],
  weight: [67, 71],
  income: [876_543, 654_321],
  pinCode: ['411038', '411052'],
  timeZone: ['Asia/Kolkata', 'America/Chicago'],
  pada: [3, 2],
  range: ['Any', '25 to 30'],
};
/** Answers under which the follow-ups are asked, and so are not cleared. */
const WITH_FOLLOW_UPS = {
  marriageStatus: ['Divorced', 'Widowed'],
  children: ['livingWithMe', 'livingApart'],
  disability: ['physical', 'sight'],
};
const STORED = { 5.9: 175, 5.7: 170 };
const EXPORTED = { 5.9: '5′9″' };

const isFreeText = ({ kind }) => /^(text|textOrNumber|paragraphs|namePart|wholeName)$/.test(kind);

/** A free text or a mobile number is no other field's, so it can be looked for anywhere. */
function samplesOf(field) {
  const { name, kind, choices } = field;
  if (name in WITH_FOLLOW_UPS) return WITH_FOLLOW_UPS[name];
  if (isFreeText(field)) return [`Zq${name.toLowerCase()}x`, `Other${name.toLowerCase()}`];
  if (kind === 'mobile') return [7, 8].map((n) => `90002${n}${1000 + FIELDS.indexOf(field)}`);
  return choices ? [choices[0], choices.at(-1)] : SAMPLES[kind];
}
const isUnique = (field) => isFreeText(field) || field.kind === 'mobile';
const sampleOf = (field) => samplesOf(field)[0];
const storedOf = (value) => STORED[value] ?? value;

const answers = (group) =>
  Object.fromEntries(fieldsOf(group).map((field) => [field.name, sampleOf(field)]));
const EVERYTHING = Object.fromEntries(DETAILS_GROUPS.map((group) => [group, answers(group)]));

const labelOf = ({ name }, value, language = 'en') => choiceLabel(textsIn(language), name, value);

/** Every heading of the field, and every cell that a sheet may hold with the value that it means. */
function waysToWrite(field) {
  const labels = LANGUAGES.map((language) => textsIn(language)(`fields:${field.name}`));
  const values = field.kind === 'choice' ? field.choices : [sampleOf(field)];
  const cells = values
    .filter((value) => value !== 'Married')
    .flatMap((value) =>
      [
        ...LANGUAGES.map((language) => labelOf(field, value, language)),
        ...(field.spellings?.[value]?.split(', ') ?? []),
      ].map((text) => ({ text: String(text), value })),
    );
  return { headings: [...labels, ...(field.headings?.split(', ') ?? [])], cells };
}
const WAYS = new Map(FIELDS.map((field) => [field, waysToWrite(field)]));
const nth = (list, n) => list[n % list.length];

let site, owner, him, her, newcomer;

const save = ({ group, name }, value) =>
  him.call('/user/updateUser', {
    userDetails: { [group]: { ...EVERYTHING[group], [name]: value } },
  });
const record = async (userId = him.id) => (await owner.must('/admin/user/get', { userId })).member;
const approve = () =>
  owner.must('/admin/user/update', { userId: him.id, status: 'ACTIVE', candidateAgreed: 'phone' });

async function restore(field) {
  if ((await save(field, sampleOf(field))).data.status !== 'ACTIVE') await approve();
}

/** What other members get in each place. */
async function seenByOthers() {
  const ref = { userId: him.id };
  const card = async (viewer) => (await viewer.must('/user/getProfile')).userData[0];
  return {
    summary: await card(newcomer),
    card: await card(her),
    page: await her.must('/user/profile', ref),
    contact: await her.must('/user/contact', ref),
  };
}
const valueAt = (answer, { group, name }) => (answer.userDetails?.[group] ?? answer)[name];

beforeAll(async () => {
  site = await startTestSite();
  owner = await staffMember(site, 'owner');
  him = await member(site, 'pending');
  await him.must('/user/updateUser', { userDetails: EVERYTHING });
  await approve();
  her = await signedIn(site, 'Female');
  newcomer = await signedIn(site, 'Female', { status: 'PENDING', approvedAt: null });
});
afterAll(() => site.close());

describe('audience', () => {
  const PLACES = {
    summary: ['summary', 'card', 'page'],
    card: ['card', 'page'],
    page: ['page'],
    contact: ['contact'],
  };
  let seen, withoutHoroscope;
  beforeAll(async () => {
    seen = await seenByOthers();
    const gunaMilan = FIELDS.find(({ name }) => name === 'gunaMilan');
    await save(gunaMilan, 'no');
    withoutHoroscope = { ...(await seenByOthers()), ...(await him.must('/user/biodata')) };
    await restore(gunaMilan);
  });

  test.each(FIELDS)('$name is seen only where its entry says', (field) => {
    const value = sampleOf(field);
    for (const [place, answer] of Object.entries(seen)) {
      const shown = PLACES[field.shown]?.includes(place);
      expect(valueAt(answer, field), place).toBe(shown ? value : undefined);
      const leaked = !shown && isUnique(field) && JSON.stringify(answer).includes(value);
      expect(leaked, place).toBe(false);
    }
    const { page, facts } = withoutHoroscope;
    expect(valueAt(page, field)).toBe(field.horoscope ? null : valueAt(seen.page, field));
    expect(field.name in facts).toBe(Boolean(field.printed && !field.horoscope));
  });

  test.each(FIELDS)('$name is a filter only if its entry says so', async (field) => {
    const search = (viewer, value) => {
      const stored = storedOf(value);
      const filter = typeof stored === 'number' ? `${stored}-${stored}` : stored;
      return viewer.call('/user/getProfile', { [field.name]: filter });
    };
    const [own, other] = samplesOf(field);
    expect((await search(her, other)).data.count).toBe(field.filter ? 0 : 1);
    if (!field.filter) return;
    // A filter would confirm a value that is not shown.
    expect(PLACES[field.shown]).toContain('page');
    expect((await search(her, own)).data.count).toBe(1);
    expect((await search(newcomer, own)).status).toBe(field.shown === 'summary' ? 200 : 400);
  });
});

describe('export', () => {
  test.each(FIELDS)('$name is exported only if its entry says so', async (field) => {
    const input = { columns: [field.name], gender: EVERYTHING.personalDetails.gender };
    const { status, text } = await owner.call('/admin/users/export', input);
    expect(status).toBe(field.exported ? 200 : 400);
    if (!field.exported) return;
    const value = sampleOf(field);
    const [[heading], ...rows] = parse(text, { bom: true });
    expect(heading).not.toBe(field.name);
    expect(rows).toEqual([[EXPORTED[value] ?? String(labelOf(field, value))]]);
  });
});

describe('biodata', () => {
  let own, shared, worded;
  beforeAll(async () => {
    own = await him.must('/user/biodata');
    const token = new URL((await him.must('/user/biodata/links/create')).url).hash.slice(1);
    async function sheetWith(wordings) {
      await him.must('/user/biodata/save', { ...own.choices, lines: BIODATA_LINES, wordings });
      return (await site.visitor.must('/biodata/open', { token })).sheet.facts;
    }
    shared = await sheetWith({});
    const wording = ({ name }) => [name, { original: own.facts[name], text: 'Reworded' }];
    worded = await sheetWith({ en: Object.fromEntries(FIELDS.map(wording)) });
  });

  test.each(FIELDS)('$name is printed as its entry says', (field) => {
    const { name, printed, printedIfChosen, reworded, shown } = field;
    const text = String(storedOf(sampleOf(field)));
    const sections = Object.entries(BIODATA_SECTIONS).filter(([, lines]) => lines.includes(name));
    expect(sections.map(([section]) => section)).toEqual(printed ? [printed] : []);
    expect(own.facts[name]?.includes(text)).toBe(printed ? true : undefined);

    const inLinks = Boolean(printed) && printed !== 'contact';
    expect(own.choices.lines.includes(name)).toBe(inLinks && !printedIfChosen);
    expect(shared[name]).toBe(inLinks ? text : undefined);
    expect(worded[name]).toBe(inLinks && reworded ? 'Reworded' : shared[name]);
    // Anyone may open a link, so it holds nothing that other members are not shown.
    if (shown && shown !== 'contact') return;
    expect(inLinks).toBe(false);
    expect(isUnique(field) && JSON.stringify(shared).includes(text)).toBe(false);
  });
});

describe('saving', () => {
  // All these saves in one minute would pass the limit.
  beforeEach(() => site.passTime(1000));

  test.each(FIELDS)('$name is required, changed and reviewed as its entry says', async (field) => {
    const { name, group, required, optOut, review } = field;
    const path = `${group}.${name}`;
    const [first, second] = samplesOf(field);

    const leftOut = await save(field, undefined);
    const refused = Object.keys(leftOut.fields ?? {}).some((each) => each.endsWith(path));
    expect(refused ? 'refused' : valueAt(leftOut.data, field)).toBe(
      required || optOut ? 'refused' : first,
    );

    const { data: changed } = await save(field, second);
    expect(valueAt(changed, field)).toBe(second);
    expect(changed.status).toBe(review === 'identity' ? 'PENDING' : 'ACTIVE');
    const forStaff = await record();
    expect(valueAt(forStaff, field)).toBe(review === 'change' ? first : second);
    expect(forStaff.waitingChanges).toEqual(
      review === 'change' ? [{ field: name, approved: first, wanted: second }] : [],
    );
    const { events } = await owner.must('/admin/audit', { action: 'detailsEdited' });
    expect(events[0].detail.fields).toContain(path);
    await restore(field);

    const cleared = await save(field, null);
    expect(cleared.status).toBe(required ? 400 : 200);
    if (required) return;
    expect(valueAt(cleared.data, field)).toBe(null);
    await restore(field);
    if (review === 'change') await passChanges();
  });

  const passChanges = async () =>
    owner.must('/admin/review/photos', { userId: him.id, version: (await record()).version });
});

describe('import', () => {
  const lengths = [...WAYS.values()].flatMap(({ headings, cells }) => [headings, cells]);
  const mobiles = Array.from({ length: Math.max(...lengths.map(({ length }) => length)) }, (_, n) =>
    String(9_000_600_000 + n * 7 + 1),
  );
  const imported = [];
  let report;

  // With one name and the same relatives, they would all be one person.
  const cellOf = (field, n) =>
    field.name === 'firstName'
      ? { text: `Asha${n}`, value: `Asha${n}` }
      : nth(WAYS.get(field).cells, n);

  // A sheet for each person, so that every heading and every spelling has its turn.
  beforeAll(async () => {
    const sheetOf = (mobile, n) => [
      ['Mobile', ...FIELDS.map((field) => nth(WAYS.get(field).headings, n))],
      [mobile, ...FIELDS.map((field) => cellOf(field, n).text)],
    ];
    const file = await workbook(Object.fromEntries(mobiles.map((m, n) => [m, sheetOf(m, n)])));
    const body = new FormData();
    body.set('file', new Blob([file]), 'members.xlsx');
    const response = await owner.request('/api/admin/import/run', { method: 'POST', body });
    report = (await response.json()).data;
    const { userData } = await owner.must('/admin/users', { pageSize: 200 });
    for (const mobile of mobiles) {
      imported.push(await record(userData.find((each) => each.mobileNumber === mobile).id));
    }
  });

  test('every cell is read', () => {
    expect(report).toMatchObject({ added: mobiles.length, rows: [] });
  });

  test.each(FIELDS)('$name is imported under each heading, from each spelling', (field) => {
    expect(imported.map((person) => valueAt(person, field))).toEqual(
      mobiles.map((_, n) => cellOf(field, n).value),
    );
  });
});
