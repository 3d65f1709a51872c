import { Eye, EyeOff } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Profile } from '#shared/contracts/records/profile.ts';
import { api } from '#shared/ui/api.ts';
import { Button, IconButton } from '#shared/ui/button.tsx';
import { toast } from '#shared/ui/toast.ts';
import { useAction } from '#portal/common/use-action.ts';
import { patchProfile } from './cached-profiles.ts';

const TIME_TO_UNDO_MS = 10_000;

interface NotInterestedButtonProps {
  profile: Profile;
  /** Only the icon, for a card. */
  compact?: boolean;
  className?: string;
  /** Runs once the server has agreed, just before the card leaves its list. */
  onHide?: () => void;
}

/** Hides a profile from the member's search and matches, or shows it there again. */
export function NotInterestedButton({
  profile,
  compact,
  className,
  onHide,
}: NotInterestedButtonProps) {
  const { t } = useTranslation('portal-card');
  const { id: userId, notInterested } = profile;
  const name = profile.userDetails.personalDetails.fullName;
  const id = `not interested ${userId}`;

  const show = useAction(async () => {
    await api.post('/user/notInterested/remove', { userId });
    toast.dismiss(id);
    toast.success(t('notInterested.shown', { name }));
    await patchProfile(userId, { notInterested: false });
  });
  const hide = useAction(async () => {
    await api.post('/user/notInterested/add', { userId });
    const action = { label: t('notInterested.undo'), onClick: () => void show.run() };
    toast.info(t('notInterested.hidden', { name }), { id, action, duration: TIME_TO_UNDO_MS });
    onHide?.();
    await patchProfile(userId, { notInterested: true });
  });

  const { busy, run } = notInterested ? show : hide;
  const button = {
    className,
    busy,
    icon: notInterested ? <Eye /> : <EyeOff />,
    onClick: () => run(),
  };
  const label = t(notInterested ? 'notInterested.showAgain' : 'notInterested.label');
  return compact ? (
    <IconButton {...button} size="small" label={`${label}: ${name}`} />
  ) : (
    <Button {...button} variant="secondary">
      {label}
    </Button>
  );
}
