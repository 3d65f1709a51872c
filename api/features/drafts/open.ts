import type { OpenDraft } from '#shared/contracts/calls/drafts.ts';
import type { BiodataReading } from '#shared/contracts/records/biodata-reading.ts';
import type { Language } from '#shared/domain/languages.ts';
import type { Scope, Services } from '#api/platform/services.ts';
import { asAddress } from '../biodata/read.ts';
import { mayBeSamePerson } from '../office/profiles/duplicates.ts';
import { nameTraits } from '../review/flags/traits.ts';
import { openFile } from './files.ts';
import { DraftFile, summaryOf, type Draft, type Summary } from './model.ts';
import { listedDrafts, presentDraft } from './queue.ts';
import { nothingRead } from './reading.ts';

const MOST_ALIKE = 5;

const traitsOf = ({ person }: Summary) => nameTraits({ details: { personalDetails: person } });

/** By the counter's rule: the same name and birth date, or a number and a first name. */
async function draftsLike(scope: Scope, draft: Draft): Promise<Draft[]> {
  const own = summaryOf(scope, draft);
  const traits = traitsOf(own);
  const others = await listedDrafts(scope).where({ state: 'ready' }).whereNot({ id: draft.id });
  return others.filter((other) => {
    const theirs = summaryOf(scope, other);
    if (theirs.phones?.some((phone) => own.phones?.includes(phone))) {
      if (mayBeSamePerson(own.person ?? {}, theirs.person)) return true;
    }
    const isTwin = theirs.person?.dateOfBirth === own.person?.dateOfBirth;
    return isTwin && traitsOf(theirs).some((trait) => traits.includes(trait));
  });
}

export async function openDraft(app: Services, draft: Draft, language: Language) {
  const opened: OpenDraft = {
    ...presentDraft(app, draft, language),
    reading: nothingRead([]),
    photos: [],
    alike: (await draftsLike(app, draft))
      .slice(0, MOST_ALIKE)
      .map((other) => presentDraft(app, other, language)),
  };
  const files = await DraftFile.query(app.db).where({ draftId: draft.id }).orderBy('id');
  for (const { publicId: id, holds } of files) {
    const bytes = await openFile(app, id);
    if (!bytes) continue;
    if (holds === 'reading') opened.reading = JSON.parse(bytes.toString()) as BiodataReading;
    else opened.photos.push({ id, url: asAddress(bytes), onPage: holds === 'portrait' });
  }
  return opened;
}
