import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Aside } from '#portal/common/page-parts.tsx';
import { Page } from '#portal/common/page.tsx';
import { ReportButton } from '#portal/entities/profile/report-button.tsx';
import { formatInstant } from '#shared/domain/format.ts';
import { KEPT_CONVERSATION_DAYS } from '#shared/domain/interests.ts';
import { Card } from '#shared/ui/card.tsx';
import { currentLanguage } from '#shared/ui/texts.ts';
import { usePost } from '#shared/ui/use-call.ts';
import { PageOfRows, Row } from './rows.tsx';

function PastContacts({ cursor }: { cursor?: string }) {
  const { t } = useTranslation('portal-account');
  const call = usePost('/user/pastContacts', cursor ? { cursor } : {});
  const when = (at: string) => ({ at: formatInstant(at, currentLanguage()) });
  const rows = call.data?.contacts.map(({ id, profileNumber, at, lastMessageAt }) => (
    <Row
      key={id}
      title={profileNumber}
      detail={lastMessageAt ? t('past.wrote', when(lastMessageAt)) : t('past.dealt', when(at))}
    >
      <ReportButton userId={id} size="small" />
    </Row>
  ));
  return (
    <PageOfRows list="pastContacts" {...{ call, rows, cursor }} empty={t('past.empty')}>
      {(next) => <PastContacts cursor={next} />}
    </PageOfRows>
  );
}

export default function PastContactsPage() {
  const { t } = useTranslation(['portal-account', 'portal-profile', 'portal-interests']);
  return (
    <Page title={t('past.title')} lead={t('past.lead', { days: KEPT_CONVERSATION_DAYS })}>
      <Card>
        <PastContacts />
      </Card>
      <Aside>
        {t('past.notHere')} <Link to="/complaint">{t('past.complain')}</Link>
      </Aside>
    </Page>
  );
}
