import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router-dom';
import { HiddenProfileNotice } from '#portal/entities/interest/hidden-profile-notice.tsx';
import { ConnectionNotice } from '#portal/entities/inbox/connection-notice.tsx';
import { Page } from '#portal/common/page.tsx';
import { INTEREST_BOXES } from '#shared/domain/interests.ts';
import { useGet } from '#shared/ui/use-call.ts';
import { InterestList } from './interest-list.tsx';
import styles from './interests.module.css';

export default function InterestsPage() {
  const { t } = useTranslation(['portal-interests', 'portal-card', 'profile', 'choices']);
  const [query] = useSearchParams();
  const shown = INTEREST_BOXES.find((box) => box === query.get('box')) ?? 'received';
  const { data: counts } = useGet('/user/inbox', {});

  return (
    <Page title={t('title')}>
      <ConnectionNotice />
      <HiddenProfileNotice />
      <nav className={styles.boxes} aria-label={t('boxes')}>
        {INTEREST_BOXES.map((box) => (
          <Link key={box} replace to={`?box=${box}`} aria-current={box === shown && 'page'}>
            {t(`box.${box}`)} <b>{counts?.[box]}</b>
          </Link>
        ))}
      </nav>
      <InterestList key={shown} box={shown} />
    </Page>
  );
}
