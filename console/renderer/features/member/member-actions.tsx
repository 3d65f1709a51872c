import {
  AtSign,
  Ban,
  ChevronDown,
  CirclePause,
  Flag,
  HeartHandshake,
  ImageOff,
  IndianRupee,
  Merge,
  Pencil,
  PhoneCall,
  PhoneOff,
  ScrollText,
  ShieldCheck,
  Smartphone,
  Trash2,
} from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { removablePhotos } from '#console/renderer/entities/case/remove-photo-dialog.tsx';
import { FindMatchesLink } from '#console/renderer/entities/introduction/find-matches-link.tsx';
import { mayEdit } from '#console/renderer/entities/member/may-edit.ts';
import { memberName } from '#console/renderer/entities/member/member-name.ts';
import { counterPath } from '#console/renderer/entities/member/member-path.ts';
import {
  StandingDialog,
  type StandingChange,
} from '#console/renderer/entities/member/standing-dialog.tsx';
import { RecordPayment } from '#console/renderer/entities/payment/record-payment.tsx';
import { isReviewer, PAYMENT_READERS } from '#console/renderer/common/roles.ts';
import { useHotkeys } from '#console/renderer/common/use-hotkeys.ts';
import { useStaff } from '#console/renderer/common/use-staff.ts';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { Menu, MenuItem } from '#shared/ui/menu.tsx';
import { CareDialog, type CareAction } from './care-dialog.tsx';

/** Everything but deciding that this role may do for a member. */
export function MemberActions({ member }: { member: MemberRecord }) {
  const { t } = useTranslation(['console-member', 'console-case']);
  const staff = useStaff();
  const navigate = useNavigate();
  const [care, setCare] = useState<CareAction>();
  const [reviewer, owner] = [isReviewer(staff), staff.role === 'owner'];
  const [standing, setStanding] = useState<StandingChange>();
  const editable = mayEdit(staff, member);
  useHotkeys({ e: editable && (() => navigate(counterPath(member.id))) });
  const marriage = member.married ? 'reopened' : 'married';
  const pause = member.paused ? 'resumed' : 'paused';
  const aboutMember = new URLSearchParams({ userId: member.id }).toString();

  return (
    <>
      <FindMatchesLink member={member} />
      {editable && (
        <ButtonLink
          variant="ghost"
          icon={<Pencil />}
          aria-keyshortcuts="E"
          to={counterPath(member.id)}
        >
          {t('edit.open')}
        </ButtonLink>
      )}
      {member.mobileNumber && !member.phoneConfirmedAt && (
        <Button variant="ghost" icon={<PhoneCall />} onClick={() => setCare('confirmPhone')}>
          {t('confirmPhone.open')}
        </Button>
      )}
      <RecordPayment member={member} />
      <Menu
        label={t('more')}
        trigger={
          <>
            {t('more')} <ChevronDown />
          </>
        }
      >
        <MenuItem onSelect={() => setStanding(marriage)} icon={<HeartHandshake />}>
          {t(`standing.${marriage}.open`)}
        </MenuItem>
        <MenuItem onSelect={() => setStanding(pause)} icon={<CirclePause />}>
          {t(`standing.${pause}.open`)}
        </MenuItem>
        {PAYMENT_READERS.includes(staff.role) && (
          <MenuItem to={`/admin/payments?${aboutMember}`} icon={<IndianRupee />}>
            {t('payments')}
          </MenuItem>
        )}
        {reviewer && (
          <>
            <MenuItem to={`/admin/reports?${aboutMember}`} icon={<Flag />}>
              {t('reports')}
            </MenuItem>
            {removablePhotos(member).length > 0 && (
              <MenuItem onSelect={() => setCare('removePhoto')} icon={<ImageOff />}>
                {t('console-case:removePhoto.open')}
              </MenuItem>
            )}
            {member.suspension ? (
              <MenuItem onSelect={() => setCare('lift')} icon={<ShieldCheck />}>
                {t('lift.open')}
              </MenuItem>
            ) : (
              <MenuItem onSelect={() => setCare('suspend')} icon={<Ban />}>
                {t('suspend.open')}
              </MenuItem>
            )}
          </>
        )}
        {owner && (
          <>
            <hr />
            <MenuItem
              to={`/admin/audit?profileNumber=${member.profileNumber}`}
              icon={<ScrollText />}
            >
              {t('audit')}
            </MenuItem>
            <MenuItem onSelect={() => setCare('email')} icon={<AtSign />}>
              {t('email.open')}
            </MenuItem>
            <MenuItem onSelect={() => setCare('mobile')} icon={<Smartphone />}>
              {t('mobile.open')}
            </MenuItem>
            {member.mobileNumber && (
              <MenuItem onSelect={() => setCare('release')} icon={<PhoneOff />}>
                {t('release.open')}
              </MenuItem>
            )}
            <hr />
            <MenuItem onSelect={() => setCare('merge')} icon={<Merge />}>
              {t('merge')}
            </MenuItem>
            <MenuItem danger onSelect={() => setCare('delete')} icon={<Trash2 />}>
              {t('delete')}
            </MenuItem>
          </>
        )}
      </Menu>
      {care && <CareDialog care={care} member={member} onClose={() => setCare(undefined)} />}
      {standing && (
        <StandingDialog
          member={{ ...member, name: memberName(member) }}
          change={standing}
          onClose={() => setStanding(undefined)}
        />
      )}
    </>
  );
}
