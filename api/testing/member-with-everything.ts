import Zip from 'jszip';
import { CONSENT_VERSIONS } from '#shared/domain/consents.ts';
import type { Path } from '#shared/contracts/table.ts';
import type { Caller } from './caller.ts';
import { man, member, PASSWORD, staffMember } from './people.ts';
import type { TestSite } from './test-site.ts';

/** No one else in a test has any of these. */
const PROFILE = {
  firstName: 'Vasundhara',
  lastName: 'Ketkarwadi',
  motherName: 'Indumati Ketkarwadi',
  motherMobileNumber: '9000277701',
  fatherMobileNumber: '9000277702',
  address: '7 Parijatak Wada',
  dateOfBirth: '1997-11-23',
  managedBy: 'parent',
};
export const HER_WORDS = {
  interest: 'her-interest-note',
  message: 'her-message',
  favourite: 'her-note-on-a-favourite',
  report: 'her-report',
  complaint: 'her-complaint',
  search: 'her-saved-search',
  link: 'her-biodata-link',
};
export const WORDS_ABOUT_HER = {
  message: 'his-message-to-her',
  favourite: 'his-note-on-her',
  report: 'his-report-on-her',
  staff: 'a-staff-note-on-her',
  complaint: 'a-complaint-about-her',
};

/** A member who has used everything, with the man she met and an owner. */
export async function memberWithEverything(site: TestSite) {
  const [she, he] = [await member(site, 'pending', PROFILE), await man(site, 'pending')];
  const owner = await staffMember(site, 'owner');
  const [her, him] = [{ userId: she.id }, { userId: he.id }];
  const { profileNumber } = await she.must('/user/info');

  await she.must('/user/consents/give', { consents: CONSENT_VERSIONS });
  const { url } = await she.must('/user/consents/candidateLink');
  const token = url.split('=')[1];
  await site.visitor.must('/candidate/answer', { token, agree: true, version: 1 });
  for (const one of [her, him])
    await owner.must('/admin/user/update', { ...one, status: 'ACTIVE' });

  await she.must('/user/interests/send', { ...him, note: HER_WORDS.interest });
  await he.must('/user/interests/accept', her);
  const sides = [
    { person: she, other: him, words: HER_WORDS },
    { person: he, other: her, words: WORDS_ABOUT_HER },
  ];
  for (const { person, other, words } of sides) {
    for (const path of ['/user/profile', '/user/contact', '/user/favourites/add'] as const) {
      await person.must(path, other);
    }
    await person.must('/user/notes/save', { ...other, note: words.favourite });
    await person.must('/user/messages/send', { ...other, clientId: 'first', text: words.message });
    const report = { description: words.report, withConversation: true };
    await person.must('/report/create', { ...report, reportedUserId: other.userId });
  }
  await she.must('/user/savedSearches/add', { name: HER_WORDS.search });
  await she.must('/user/biodata/links/create', { label: HER_WORDS.link });
  await owner.must('/admin/user/addNote', { ...her, note: WORDS_ABOUT_HER.staff });

  const hers = { topic: 'myData', name: PROFILE.firstName, email: she.email };
  await she.must('/complaint/create', { ...hers, description: HER_WORDS.complaint });
  await site.visitor.must('/complaint/create', { ...hers, description: 'While signed out' });
  await site.visitor.must('/complaint/create', {
    topic: 'impersonation',
    name: 'A neighbour',
    email: 'neighbour@example.org',
    profileNumber,
    description: WORDS_ABOUT_HER.complaint,
  });

  const { managedBy: _, ...typed } = PROFILE;
  const details = [she.email, she.mobileNumber, ...Object.values(typed)];
  return { she, he, owner, profileNumber, details };
}

/** A call's ZIP file: the names in it, and its `data.json`. */
export async function unzip(caller: Caller, path: Path, input: object = { password: PASSWORD }) {
  const response = await caller.request(`/api${path}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(input),
  });
  if (!response.ok) throw new Error(`${path} answered ${await response.text()}`);
  const zip = await Zip.loadAsync(await response.arrayBuffer());
  const names = Object.keys(zip.files).filter((name) => !name.endsWith('/'));
  return { zip, names, json: (await zip.file('data.json')?.async('string')) ?? '' };
}
