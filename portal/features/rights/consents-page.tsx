import { useTranslation } from 'react-i18next';
import { useConsents } from '#portal/entities/consent/use-consents.ts';
import { Aside, ButtonRow } from '#portal/common/page-parts.tsx';
import { Page } from '#portal/common/page.tsx';
import type { ConsentRecord } from '#shared/contracts/records/consent.ts';
import { OWN_PURPOSES } from '#shared/domain/consents.ts';
import { formatInstant } from '#shared/domain/format.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { currentLanguage } from '#shared/ui/texts.ts';
import { CandidateCard } from './candidate-card.tsx';
import { PurposeCard } from './purpose-card.tsx';
import styles from './rights.module.css';

export default function ConsentsPage() {
  const { t } = useTranslation(['portal-consent', 'portal-auth']);
  const { data, error, retry } = useConsents();
  return (
    <Page title={t('title')} lead={t('lead')}>
      {data ? (
        <>
          <CandidateCard />
          {OWN_PURPOSES.map((purpose) => (
            <PurposeCard key={purpose} purpose={purpose} />
          ))}
          {data.ledger.length > 0 && <Ledger entries={data.ledger} />}
          <Aside>{t('leaving')}</Aside>
          <ButtonRow>
            <ButtonLink variant="secondary" to="/account">
              {t('toAccount')}
            </ButtonLink>
          </ButtonRow>
        </>
      ) : (
        <LoadingOrError error={error} onRetry={retry} />
      )}
    </Page>
  );
}

function Ledger({ entries }: { entries: ConsentRecord['ledger'] }) {
  const { t } = useTranslation('portal-consent');
  return (
    <details className={styles.ledger}>
      <summary>{t('ledger')}</summary>
      <ul>
        {entries.map(({ purpose, answer, version, at }, index) => (
          <li key={entries.length - index}>
            {t(`purpose.${purpose}`)}: <strong>{t(`state.${answer}`)}</strong>
            <Aside>
              {formatInstant(at, currentLanguage())} · {t('version', { version })}
            </Aside>
          </li>
        ))}
      </ul>
    </details>
  );
}
