import { ArrowLeft, Ban, EllipsisVertical, Flag, MessageCircleOff, UserRound } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import { ConnectionNotice } from '#portal/entities/inbox/connection-notice.tsx';
import { BlockDialog } from '#portal/entities/profile/block-dialog.tsx';
import { CallTheOffice } from '#portal/entities/profile/call-the-office.tsx';
import { profilePath } from '#portal/entities/profile/profile-path.ts';
import { ReportDialog } from '#portal/entities/profile/report-button.tsx';
import { Button, ButtonLink, IconButton } from '#shared/ui/button.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { failedWith } from '#shared/ui/failure.ts';
import { Menu, MenuItem } from '#shared/ui/menu.tsx';
import { Composer } from './composer.tsx';
import styles from './conversation.module.css';
import { KeptConversation } from './kept-conversation.tsx';
import { MemberAvatar } from '#portal/entities/profile/member-avatar.tsx';
import { MessageLog } from './message-log.tsx';
import { StrandedMessages } from './unsent-messages.tsx';
import { useHistory } from './use-history.ts';

export function Conversation({ userId }: { userId: string }) {
  const { t } = useTranslation(['portal-messages', 'portal-profile']);
  const navigate = useNavigate();
  const { data, error, showEarlier, retry } = useHistory(userId);
  const [dialog, setDialog] = useState<'report' | 'block'>();
  const close = () => setDialog(undefined);
  // Going back finds the list where it was left.
  const { fromList } = (useLocation().state ?? {}) as { fromList?: boolean };
  const toList = () => (fromList ? navigate(-1) : navigate('/messages', { replace: true }));

  // On a phone the link that opened it has just been hidden, and the focus with it.
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    section.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);

  function content() {
    if (failedWith(error, 'NOT_FOUND', 'VALIDATION_FAILED')) {
      // Someone who blocks first must not escape a report that way.
      const actions = (
        <>
          <ButtonLink to="/messages">{t('all')}</ButtonLink>
          <Button variant="secondary" icon={<Flag />} onClick={() => setDialog('report')}>
            {t('portal-profile:report.open')}
          </Button>
          <ButtonLink variant="ghost" to="/complaint">
            {t('gone.complain')}
          </ButtonLink>
        </>
      );
      return (
        <>
          <StrandedMessages userId={userId} />
          <EmptyState icon={<MessageCircleOff />} title={t('gone.title')} action={actions}>
            {t('gone.text')}
          </EmptyState>
        </>
      );
    }
    if (!data) return <LoadingOrError error={error} onRetry={retry} />;

    const { profile, keptUntil } = data;
    const log = <MessageLog userId={userId} history={data} showEarlier={showEarlier} />;
    if (keptUntil) {
      return (
        <KeptConversation profile={profile} until={keptUntil} onLeave={toList}>
          {log}
          <StrandedMessages userId={userId} />
        </KeptConversation>
      );
    }
    return (
      <>
        <div className={styles.heading}>
          <IconButton
            className={styles.back}
            size="small"
            label={t('all')}
            icon={<ArrowLeft />}
            onClick={toList}
          />
          <MemberAvatar profile={profile} size={40} />
          <h2>
            <Link to={profilePath(userId)}>{profile.userDetails.personalDetails.fullName}</Link>
          </h2>
          <Menu label={t('options')} trigger={<EllipsisVertical />} className={styles.options}>
            <MenuItem icon={<UserRound />} to={profilePath(userId)}>
              {t('profile')}
            </MenuItem>
            <MenuItem icon={<Flag />} onSelect={() => setDialog('report')}>
              {t('portal-profile:report.open')}
            </MenuItem>
            <MenuItem danger icon={<Ban />} onSelect={() => setDialog('block')}>
              {t('portal-profile:block.action')}
            </MenuItem>
          </Menu>
        </div>
        <ConnectionNotice behind={error !== undefined} className={styles.connection} />
        {log}
        {profile.officeRun ? (
          <CallTheOffice profileNumber={profile.profileNumber} />
        ) : (
          <Composer userId={userId} />
        )}
        <BlockDialog
          open={dialog === 'block'}
          profile={profile}
          onBlocked={toList}
          onClose={close}
        />
      </>
    );
  }

  return (
    <section ref={section} tabIndex={-1} className={styles.conversation}>
      {content()}
      <ReportDialog open={dialog === 'report'} userId={userId} onClose={close} />
    </section>
  );
}
