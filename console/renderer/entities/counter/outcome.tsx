import { useTranslation } from 'react-i18next';
import { failureMessage } from '#shared/ui/failure.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { fieldErrorOrFailure } from '#shared/ui/use-submit.ts';
import type { Papers } from './use-papers.ts';

/** What the last save did not get through, or else that it all did. */
export function Outcome({ papers: { attestFailure, files, maskingUnsure } }: { papers: Papers }) {
  const { t } = useTranslation('console-counter');
  const problems = [
    ...(attestFailure ? [`${t('outcome.attestation')}: ${failureMessage(attestFailure)}`] : []),
    ...files.flatMap(({ slot, name, failure }) =>
      failure ? `${t(`slot.${slot}`)} (${name}): ${fieldErrorOrFailure(failure)}` : [],
    ),
  ];
  return (
    <>
      {problems.length === 0 ? (
        <Notice tone="success">{t('outcome.saved')}</Notice>
      ) : (
        <Notice tone="danger" title={t('outcome.partly')}>
          {problems.map((problem, at) => (
            <p key={at}>{problem}</p>
          ))}
          <p>{t('outcome.again')}</p>
        </Notice>
      )}
      {maskingUnsure && <Notice tone="warning">{t('document.unsure')}</Notice>}
    </>
  );
}
