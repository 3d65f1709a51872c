import { useTranslation } from 'react-i18next';
import { Page } from '#console/renderer/common/page.tsx';
import { WORDS_NAMES } from '#shared/domain/own-words.ts';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { StoriesCard } from './stories-card.tsx';
import { useWords } from './use-words.ts';
import { WordsCard } from './words-card.tsx';

export function WordsPage() {
  const { t } = useTranslation('console-words');
  const { call, adopt } = useWords();
  if (!call.data) return <LoadingOrError heading="h1" error={call.error} onRetry={call.mutate} />;
  const { words, stories } = call.data;
  return (
    <Page width="narrow" title={t('title')} lead={t('lead')}>
      {WORDS_NAMES.map((name) => (
        <WordsCard key={name} name={name} saved={words[name]} adopt={adopt} />
      ))}
      <StoriesCard stories={stories} adopt={adopt} />
    </Page>
  );
}
