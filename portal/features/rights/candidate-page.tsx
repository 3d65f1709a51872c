import { Unlink } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router-dom';
import { ActionButton } from '#portal/common/action-button.tsx';
import { Paragraphs } from '#portal/entities/consent/paragraphs.tsx';
import { FormCard } from '#portal/common/form-card.tsx';
import { ButtonRow } from '#portal/common/page-parts.tsx';
import { useLinkSecret } from '#portal/common/use-link-secret.ts';
import { useFacts } from '#portal/common/use-site.ts';
import { CONSENT_VERSIONS } from '#shared/domain/consents.ts';
import { api } from '#shared/ui/api.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { failedWith } from '#shared/ui/failure.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { usePost } from '#shared/ui/use-call.ts';
import { usePageTitle } from '#shared/ui/use-page-title.ts';
import { LinkToKeep } from '#portal/common/link-to-keep.tsx';
import styles from './rights.module.css';

/** Where the person whom a profile describes agrees or refuses, with no account. */
export default function CandidatePage() {
  const { t } = useTranslation(['portal-consent', 'portal-app']);
  const { name } = useFacts();
  const navigate = useNavigate();
  const token = useLinkSecret('token');
  const { data, error, mutate } = usePost('/candidate/question', token ? { token } : null);

  if (!token || failedWith(error, 'LINK_EXPIRED', 'VALIDATION_FAILED')) return <DeadLink />;
  if (!data) return <LoadingOrError heading="h1" error={error} onRetry={mutate} />;

  const answer = (agree: boolean) => async () => {
    const version = CONSENT_VERSIONS.candidate;
    const own = await api.post('/candidate/answer', { token, agree, version });
    if (own.token === token) await mutate();
    else await navigate({ hash: `token=${own.token}` }, { replace: true });
  };
  const { fullName, profileNumber, state, own } = data;

  return (
    <FormCard
      title={t('candidate.title')}
      lead={t(`candidate.madeBy.${data.managedBy === 'parent' ? 'parent' : 'family'}`, { name })}
    >
      <p>
        <strong>{fullName}</strong> · {profileNumber}
      </p>
      {(state === 'given' || state === 'refused') && (
        <Notice tone={state === 'given' ? 'success' : 'info'}>{t(`candidate.${state}`)}</Notice>
      )}
      {own && (
        <LinkToKeep
          url={location.href}
          label={t('candidate.link')}
          hint={t('candidate.linkHint')}
        />
      )}
      <Paragraphs text={t('words.candidate')} />
      <ButtonRow>
        {state !== 'given' && <ActionButton action={answer(true)}>{t('agree')}</ActionButton>}
        {state !== 'refused' && (
          <ActionButton variant="secondary" action={answer(false)}>
            {state === 'given' ? t('withdraw') : t('refuse')}
          </ActionButton>
        )}
      </ButtonRow>
      <div className={styles.links}>
        <Link to="/privacy_policy">{t('portal-app:footer.privacy')}</Link>
        <Link to="/complaint">{t('portal-app:footer.complaint')}</Link>
      </div>
    </FormCard>
  );
}

function DeadLink() {
  const { t } = useTranslation(['portal-consent', 'portal-app']);
  usePageTitle(t('candidate.dead'));
  return (
    <EmptyState
      heading="h1"
      tone="warning"
      icon={<Unlink />}
      title={t('candidate.dead')}
      action={<ButtonLink to="/complaint">{t('portal-app:footer.complaint')}</ButtonLink>}
    >
      {t('candidate.deadText')}
    </EmptyState>
  );
}
