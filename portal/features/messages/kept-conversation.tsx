import { ArrowLeft, Ban } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Aside, ButtonRow } from '#portal/common/page-parts.tsx';
import { BlockDialog } from '#portal/entities/profile/block-dialog.tsx';
import { ReportButton } from '#portal/entities/profile/report-button.tsx';
import type { Profile } from '#shared/contracts/records/profile.ts';
import { Button, IconButton } from '#shared/ui/button.tsx';
import styles from './conversation.module.css';
import { MemberAvatar } from '#portal/entities/profile/member-avatar.tsx';
import { dateOf } from './moments.ts';

interface KeptConversationProps {
  profile: Profile;
  until: string;
  onLeave: () => unknown;
  /** The messages. */
  children: ReactNode;
}

/** With a deleted account. It can be read and reported, but not added to. */
export function KeptConversation({ profile, until, onLeave, children }: KeptConversationProps) {
  const { t } = useTranslation(['portal-messages', 'portal-profile']);
  const [blocking, setBlocking] = useState(false);
  return (
    <>
      <div className={styles.heading}>
        <IconButton
          className={styles.back}
          size="small"
          label={t('all')}
          icon={<ArrowLeft />}
          onClick={onLeave}
        />
        <MemberAvatar profile={profile} size={40} />
        <h2>{t('deleted.name')}</h2>
      </div>
      {children}
      <div className={styles.ended}>
        <Aside>
          {t('deleted.kept', { profileNumber: profile.profileNumber, until: dateOf(until) })}
        </Aside>
        <ButtonRow>
          <ReportButton userId={profile.id} size="small" />
          <Button variant="ghost" size="small" icon={<Ban />} onClick={() => setBlocking(true)}>
            {t('portal-profile:block.action')}
          </Button>
        </ButtonRow>
      </div>
      <BlockDialog
        open={blocking}
        profile={profile}
        onBlocked={onLeave}
        onClose={() => setBlocking(false)}
      />
    </>
  );
}
