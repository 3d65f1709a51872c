import { useTranslation } from 'react-i18next';
import type { Language } from '#shared/domain/languages.ts';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { useGet } from '#shared/ui/use-call.ts';

/** A page from the server comes with the answer. One that a link opened shows `waiting` first. */
export function useLongWords() {
  const language = useTranslation().i18n.language as Language;
  const { data, error, mutate } = useGet('/site/words', { language }, { keepPreviousData: true });
  return {
    words: data,
    waiting: !data && <LoadingOrError skeleton="60vh" error={error} onRetry={mutate} />,
  };
}
