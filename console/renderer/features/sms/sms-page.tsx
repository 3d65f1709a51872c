import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { formatCount } from '#console/renderer/common/format.ts';
import { Page } from '#console/renderer/common/page.tsx';
import type { Output } from '#shared/contracts/table.ts';
import { countryLabel, INDIA } from '#shared/domain/places/countries.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { SHARE_FOR_ANY_NUMBER } from '#shared/domain/sms.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { useGet } from '#shared/ui/use-call.ts';
import { Failures } from './failures.tsx';
import { RulesDialog } from './rules-dialog.tsx';
import styles from './sms.module.css';

function Usage({ sent, rules, outage, hasReports }: Output<'/admin/sms'>) {
  const { t, i18n } = useTranslation('console-sms');
  const [isEditing, setEditing] = useState(false);
  const countries = [INDIA, ...rules.countries].map((name) => countryLabel(name, i18n.language));
  return (
    <>
      {outage && (
        <Notice tone="danger">
          {t('outage')} {t(`cause.${outage}`)}
        </Notice>
      )}
      {sent.today >= rules.dailyCap * SHARE_FOR_ANY_NUMBER && (
        <Notice tone="warning">{t(sent.today < rules.dailyCap ? 'capNear' : 'capReached')}</Notice>
      )}
      {!hasReports && <Notice>{t('noReports')}</Notice>}
      <div className={styles.cards}>
        <Card className={styles.card}>
          <h2>{t('sent.title')}</h2>
          <dl>
            {(['today', 'thisMonth', 'lastMonth'] as const).map((period) => (
              <div key={period}>
                <dt>{t(`sent.${period}`)}</dt>
                <dd>{formatCount(sent[period])}</dd>
              </div>
            ))}
          </dl>
          <p>{t('sent.note')}</p>
        </Card>
        <Card className={styles.card}>
          <h2>{t('rules.title')}</h2>
          <dl>
            <div>
              <dt>{t('rules.dailyCap')}</dt>
              <dd>{formatCount(rules.dailyCap)}</dd>
            </div>
            <div>
              <dt>{t('rules.countries')}</dt>
              <dd>{countries.join(', ')}</dd>
            </div>
          </dl>
          <Button variant="secondary" onClick={() => setEditing(true)}>
            {t('rules.change')}
          </Button>
        </Card>
      </div>
      {isEditing && <RulesDialog rules={rules} onClose={() => setEditing(false)} />}
    </>
  );
}

export function SmsPage() {
  const { t } = useTranslation('console-sms');
  const { data, error, mutate } = useGet('/admin/sms', {}, { refreshInterval: 20_000 });
  return (
    <Page title={t('title')} lead={t('lead')}>
      {!data && <LoadingOrError error={error} onRetry={mutate} />}
      {data?.hasGateway === false && <Notice>{t('off')}</Notice>}
      {data?.hasGateway && (
        <>
          <Usage {...data} />
          <Failures />
        </>
      )}
    </Page>
  );
}
