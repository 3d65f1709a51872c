import type { Input } from '#shared/contracts/table.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { WORDS_NAMES } from '#shared/domain/own-words.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import { lockChoices } from '#api/platform/site-settings.ts';
import type { Staff } from '#api/features/access/models.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { readWords, WordsRow } from './model.ts';

export async function saveWords(tx: Tx, by: Staff, input: Input<'/admin/site/words/save'>) {
  // A text that nobody has written yet has no row to lock.
  await lockChoices(tx);
  const saved = await readWords(tx, WORDS_NAMES);

  for (const name of WORDS_NAMES) {
    const [given, before] = [input[name], saved[name]];
    if (!given) continue;
    if (given.version !== before.version) throw new ApiError('SETTINGS_CHANGED');

    const translations = { ...before.translations, ...given.translations };
    const changes = LANGUAGES.map((language) => ({
      reason: language,
      from: before.translations[language] ?? '',
      to: translations[language] ?? '',
    })).filter(({ from, to }) => from !== to);
    if (changes.length === 0) continue;

    for (const change of changes) {
      await recordEvent(tx, by, 'wordsChanged', null, { subject: name, ...change });
    }
    await WordsRow.query(tx.db)
      .insert({ name, version: before.version + 1, translations })
      .onConflict('name')
      .merge();
  }
}
