import { CheckCheck, Hourglass, Users } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { formatCount } from '#console/renderer/common/format.ts';
import { Page } from '#console/renderer/common/page.tsx';
import { KeysHelp } from '#console/renderer/entities/case/keys-help.tsx';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { failedWith } from '#shared/ui/failure.ts';
import { DraftForm } from './draft-form.tsx';
import { QUEUE_PATH } from './queue.ts';
import { useDesk, type Desk } from './use-desk.ts';

const takeFocus = (button: HTMLElement | null) => button?.focus();

/** The desk with no draft on it, and why. */
function NoDraft({ desk: { counts, error, askedForOne, retry, startOver } }: { desk: Desk }) {
  const { t } = useTranslation('console-drafts');
  const isExpired = failedWith(error, 'NOT_FOUND');
  if (!counts && !isExpired) return <LoadingOrError error={error} onRetry={retry} />;
  if (!counts || askedForOne || counts.ready > 0) {
    const action = (
      <Button ref={takeFocus} variant="secondary" onClick={startOver}>
        {t('end.lookAgain')}
      </Button>
    );
    const title = t(askedForOne ? 'end.taken' : 'end.others');
    return <EmptyState icon={<Users />} {...{ title, action }} />;
  }
  if (counts.waiting > 0) {
    const title = t('end.reading', { number: formatCount(counts.waiting) });
    return <EmptyState icon={<Hourglass />} title={title} />;
  }
  const unreadable = counts.unreadable > 0 && (
    <ButtonLink variant="secondary" to={`${QUEUE_PATH}?state=unreadable`}>
      {t('state.unreadable')} · {formatCount(counts.unreadable)}
    </ButtonLink>
  );
  return (
    <EmptyState tone="success" icon={<CheckCheck />} title={t('end.clear')} action={unreadable} />
  );
}

export function CheckPage() {
  const { t } = useTranslation('console-drafts');
  const desk = useDesk(useSearchParams()[0].get('id'));
  const { draft, counts } = desk;
  return (
    <Page
      title={t('check')}
      lead={draft && counts && t('left', { number: formatCount(counts.ready) })}
      actions={
        <>
          <ButtonLink variant="ghost" to={QUEUE_PATH}>
            {t('toList')}
          </ButtonLink>
          <KeysHelp
            keys={[
              ['Ctrl+Enter', t('accept')],
              ['E', t('keys.edit')],
              ['Esc', t('keys.leave')],
              ['S', t('skip')],
              ['D', t('discard.draft')],
            ]}
          />
        </>
      }
    >
      {draft ? <DraftForm key={draft.id} {...{ draft, desk }} /> : <NoDraft desk={desk} />}
    </Page>
  );
}
