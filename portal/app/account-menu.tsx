import {
  Camera,
  ChevronDown,
  Eye,
  Info,
  KeyRound,
  LogOut,
  Phone,
  ReceiptText,
  ScrollText,
  Settings2,
  Trash2,
  UserRoundPen,
} from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useSignOut } from '#portal/entities/member/sign-out.ts';
import type { MemberInfo } from '#shared/contracts/records/member.ts';
import { photoAtSize } from '#shared/domain/uploads.ts';
import { Avatar } from '#shared/ui/avatar.tsx';
import { Menu, MenuItem } from '#shared/ui/menu.tsx';

export function AccountMenu({ member }: { member: MemberInfo }) {
  const { t } = useTranslation('portal-app');
  const signOut = useSignOut();
  const name = member.userDetails?.personalDetails?.fullName;
  const photo = member.photoDetails?.profilePhoto;
  const isOpen = !member.married && member.state === 'active';
  const mayEdit = !member.married && ['pending', 'active', 'rejected'].includes(member.state);
  return (
    <Menu
      label={t('menu.label')}
      trigger={
        <>
          <Avatar name={name} src={photo && photoAtSize(photo, 'thumb')} />
          <ChevronDown />
        </>
      }
      heading={
        <>
          <strong>{name ?? member.mobileNumber}</strong>
          <br />
          <small>{member.email}</small>
        </>
      }
    >
      <MenuItem to="/account" icon={<Settings2 />}>
        {t('menu.account')}
      </MenuItem>
      {isOpen && (
        <>
          <MenuItem to="/visitors" icon={<Eye />}>
            {t('menu.visitors')}
          </MenuItem>
          <MenuItem to="/biodata" icon={<ScrollText />}>
            {t('menu.biodata')}
          </MenuItem>
        </>
      )}
      {mayEdit && (
        <>
          <MenuItem to="/updateProfile" icon={<UserRoundPen />}>
            {t('menu.updateProfile')}
          </MenuItem>
          <MenuItem to="/updatePhoto" icon={<Camera />}>
            {t('menu.updatePhoto')}
          </MenuItem>
        </>
      )}
      {(member.paidUntil ?? member.untilMarriage) && (
        <MenuItem to="/receipts" icon={<ReceiptText />}>
          {t('menu.receipts')}
        </MenuItem>
      )}
      <MenuItem to="/change" icon={<KeyRound />}>
        {t('menu.changePassword')}
      </MenuItem>
      <MenuItem to="/account#delete" icon={<Trash2 />}>
        {t('menu.deleteAccount')}
      </MenuItem>
      <hr />
      <MenuItem to="/about" icon={<Info />}>
        {t('nav.about')}
      </MenuItem>
      <MenuItem to="/contact" icon={<Phone />}>
        {t('nav.contact')}
      </MenuItem>
      <MenuItem onSelect={signOut} icon={<LogOut />}>
        {t('menu.signOut')}
      </MenuItem>
    </Menu>
  );
}
