import { Ban, Flag, Images, Mail, Phone } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '#portal/common/action-button.tsx';
import { Aside, ButtonRow } from '#portal/common/page-parts.tsx';
import { BlockDialog } from '#portal/entities/profile/block-dialog.tsx';
import { patchProfile } from '#portal/entities/profile/cached-profiles.ts';
import { CallTheOffice } from '#portal/entities/profile/call-the-office.tsx';
import { ChecksList } from '#portal/entities/profile/checks-list.tsx';
import { FavouriteButton } from '#portal/entities/profile/favourite-button.tsx';
import { FavouriteNote } from '#portal/entities/profile/favourite-note.tsx';
import { NotInterestedButton } from '#portal/entities/profile/not-interested-button.tsx';
import { ReportForm } from '#portal/entities/profile/report-form.tsx';
import { useFollowedProfiles } from '#portal/entities/profile/use-followed-profiles.ts';
import { VisitNotice } from '#portal/entities/profile/visit-notice.tsx';
import { useMember } from '#portal/entities/member/use-member.ts';
import type { Profile } from '#shared/contracts/records/profile.ts';
import { api } from '#shared/ui/api.ts';
import { Button, IconButton } from '#shared/ui/button.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { toast } from '#shared/ui/toast.ts';
import { useGoBack } from './back-button.tsx';
import { Biodata } from './biodata.tsx';
import { Compatibility } from './compatibility.tsx';
import { ContactDetails } from './contact-details.tsx';
import { InterestPanel } from './interest-panel.tsx';

/** Another member's profile, with all that a visitor can do about it. */
export function VisitedProfile({ profile }: { profile: Profile }) {
  const { t } = useTranslation(['portal-profile', 'portal-card']);
  const approved = useMember().state === 'active';
  const goBack = useGoBack('/home');
  const [dialog, setDialog] = useState<'call' | 'mail' | 'report' | 'block'>();
  const close = () => setDialog(undefined);
  const userId = profile.id;
  const mayContact = approved && profile.contactAccess === 'open';
  const atOffice = profile.contactAccess === 'office';
  const name = profile.userDetails.personalDetails.fullName;
  // Blocking someone must not close the report that they are writing.
  useFollowedProfiles(dialog === 'report' ? [] : [userId]);

  async function askForPhotos() {
    await api.post('/user/photoRequests/send', { userId });
    await patchProfile(userId, { photoAccess: 'requested' });
    toast.success(t('photosAsked'));
  }

  const actions = (
    <>
      {approved && <InterestPanel profile={profile} />}
      {approved && atOffice && <CallTheOffice profileNumber={profile.profileNumber} />}
      <ButtonRow>
        {mayContact && (
          <>
            <Button variant="secondary" icon={<Phone />} onClick={() => setDialog('call')}>
              {t('call')}
            </Button>
            {!profile.officeRun && (
              <Button variant="secondary" icon={<Mail />} onClick={() => setDialog('mail')}>
                {t('mail')}
              </Button>
            )}
          </>
        )}
        <FavouriteButton profile={profile} />
        <NotInterestedButton profile={profile} />
        {profile.photoAccess === 'onRequest' && (
          <ActionButton variant="secondary" icon={<Images />} action={askForPhotos}>
            {t('askForPhotos')}
          </ActionButton>
        )}
      </ButtonRow>
      {profile.notInterested && <Notice>{t('portal-card:notInterested.state')}</Notice>}
      <FavouriteNote profile={profile} />
      {!approved && <Notice>{t('summaryOnly')}</Notice>}
      {approved && !profile.officeRun && (
        <Aside>{mayContact ? t('contact.recorded') : t('contact.afterAcceptance')}</Aside>
      )}
      {!profile.officeRun && <VisitNotice />}
    </>
  );

  return (
    <Biodata
      heading="h1"
      profile={profile}
      photos={profile.photoDetails?.photos ?? []}
      photoAccess={profile.photoAccess}
      photoCorner={
        <IconButton
          variant="secondary"
          size="small"
          label={t('report.title')}
          icon={<Flag />}
          onClick={() => setDialog('report')}
        />
      }
      actions={actions}
      findings={
        <>
          <ChecksList checks={profile.checks} />
          {approved && <Compatibility profile={profile} />}
        </>
      }
    >
      <ButtonRow>
        <Button variant="ghost" icon={<Flag />} onClick={() => setDialog('report')}>
          {t('report.open')}
        </Button>
        <Button variant="ghost" icon={<Ban />} onClick={() => setDialog('block')}>
          {t('block.action')}
        </Button>
      </ButtonRow>
      <Dialog
        open={dialog === 'call' || dialog === 'mail'}
        title={t('contact.title', { name })}
        onClose={close}
      >
        <ContactDetails
          userId={userId}
          country={profile.userDetails.addressDetails.country}
          mailFirst={dialog === 'mail'}
        />
      </Dialog>
      <Dialog open={dialog === 'report'} title={t('report.title')} onClose={close}>
        <ReportForm userId={userId} onClose={close} />
      </Dialog>
      <BlockDialog open={dialog === 'block'} profile={profile} onBlocked={goBack} onClose={close} />
    </Biodata>
  );
}
