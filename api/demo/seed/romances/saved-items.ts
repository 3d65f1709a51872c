import { DAY } from '#shared/domain/calendar.ts';
import type { Wordings } from '#shared/profile/biodata.ts';
import { firstChoices, saveChoices } from '#api/features/biodata/choices.ts';
import { factsOf } from '#api/features/biodata/facts.ts';
import { FavouriteNote, notePurpose } from '#api/features/relations/favourite-notes/model.ts';
import { addNotification } from '#api/features/notifications/store.ts';
import type { Tx } from '#api/platform/services.ts';
import { SavedSearch } from '#api/features/search/saved-searches/model.ts';
import { stableId, type Life } from '../lives/life.ts';
import { PRIVATE_NOTES } from './scripts.ts';

// prettier-ignore
const IN_DEVANAGARI = {
  Rohan: 'रोहन', Shirke: 'शिर्के', Sayali: 'सायली', Nalawade: 'नलावडे', Kuli: 'कुळी',
  Kashyap: 'कश्यप', Bharadwaj: 'भारद्वाज', Vasishtha: 'वसिष्ठ', Gautam: 'गौतम', Atri: 'अत्री',
  Kaushik: 'कौशिक', Shandilya: 'शांडिल्य', Panchpalvi: 'पंचपालवी', Kalamb: 'कळंब', Vad: 'वड',
  Suryaphool: 'सूर्यफूल', Umbar: 'उंबर', Khandoba: 'खंडोबा', Jejuri: 'जेजुरी', Tulja: 'तुळजा',
  Bhavani: 'भवानी', Tuljapur: 'तुळजापूर', Jyotiba: 'जोतिबा', Kolhapur: 'कोल्हापूर',
};
// prettier-ignore
const NAMED = [
  'fullName', 'fatherName', 'motherName', 'brotherName', 'sisterName', 'subCaste', 'gotra', 'devak',
  'kuldaivat',
] as const;

async function wordBiodata(tx: Tx, { member, who }: Life) {
  const names = Object.values(who.community.givenNames).flat();
  const spelling = new Map([
    ...Object.entries(IN_DEVANAGARI),
    ...names.map(({ latin, devanagari }) => [latin, devanagari] as const),
  ]);
  const facts = factsOf(member);
  const spelt: Wordings = {};
  for (const fact of NAMED) {
    const original = facts[fact];
    const text = original?.replaceAll(/\w+/g, (word) => spelling.get(word) ?? word);
    if (text) spelt[fact] = { original, text };
  }
  const mr = {
    ...spelt,
    fatherOccupation: { text: 'निवृत्त शिक्षक' },
    aboutMe: {
      original: facts.aboutMe,
      text: 'गडकिल्ल्यांवर भटकायला आणि घरच्यांसोबत वेळ घालवायला आवडते.',
    },
    expectations: { text: 'सुशिक्षित, समंजस आणि माणसे जपणारा जोडीदार.' },
  };
  await saveChoices(tx, member, { ...firstChoices(member), wordings: { hi: spelt, mr } });
}

/** The saved searches, notes and notifications of a member whose login is printed. */
export async function addSavedItems(tx: Tx, star: Life): Promise<void> {
  const { member, rows, now } = star;
  await wordBiodata(tx, star);
  await SavedSearch.query(tx.db).insert({
    publicId: stableId(`search ${member.publicId}`),
    memberId: member.id,
    name: 'Maharashtra, 24 to 32',
    filters: JSON.stringify({ age: '24-32', state: 'Maharashtra' }),
    sort: 'newest',
    openedAt: now - 14 * DAY,
    checkedAt: now,
  });

  const liked = rows.favourites.filter(({ byId }) => byId === member.id);
  for (const [index, text] of PRIVATE_NOTES.entries()) {
    const favourite = liked[index];
    if (!favourite) break;
    const { byId, memberId, createdAt: writtenAt } = favourite;
    const note = tx.vault.sealText(text, notePurpose(favourite));
    await FavouriteNote.query(tx.db).insert({ byId, memberId, note, writtenAt });
  }

  for (const { byId, memberId, answer, createdAt } of rows.photo_requests) {
    if (memberId !== member.id || answer !== 'waiting') continue;
    await addNotification({ ...tx, now: () => createdAt }, member, {
      kind: 'photosAsked',
      aboutId: byId,
    });
  }
}
