import { useTranslation } from 'react-i18next';
import type { ReviewCase } from '#shared/contracts/records/review-case.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { formatWhen } from '#console/renderer/common/format.ts';
import { CodeCheck } from './code-check.tsx';
import { Lookalikes } from './lookalikes.tsx';
import { TextFlags } from './text-flags.tsx';

/** What the server has noticed about who this is. None of it decides anything. */
export function IdentityNotices({ reviewCase }: { reviewCase: ReviewCase }) {
  const { t } = useTranslation('console-flags');
  const { member, lookalikes, textFlags, documentErasedAt } = reviewCase;
  const awaitsDecision = member.status === 'PENDING';
  return (
    <>
      <CodeCheck reviewCase={reviewCase} />
      {documentErasedAt && (
        <Notice tone={awaitsDecision ? 'warning' : 'info'}>
          {t('erased', { at: formatWhen(documentErasedAt) })}{' '}
          {awaitsDecision && t('nothingToCompare')}
        </Notice>
      )}
      <Lookalikes lookalikes={lookalikes} />
      {textFlags.length > 0 && (
        <Notice tone="warning" title={t('texts.notice')}>
          <TextFlags flags={textFlags} />
        </Notice>
      )}
    </>
  );
}
