import { Heart } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Profile } from '#shared/contracts/records/profile.ts';
import { api } from '#shared/ui/api.ts';
import { Button, IconButton } from '#shared/ui/button.tsx';
import { toast } from '#shared/ui/toast.ts';
import { refreshCalls } from '#shared/ui/use-call.ts';
import { useAction } from '#portal/common/use-action.ts';
import { patchProfile } from './cached-profiles.ts';

interface FavouriteButtonProps {
  profile: Profile;
  /** Only the heart, for a card. */
  compact?: boolean;
  className?: string;
}

export function FavouriteButton({ profile, compact, className }: FavouriteButtonProps) {
  const { t } = useTranslation('portal-card');
  const { id: userId, favourite } = profile;
  const { busy, run } = useAction(async () => {
    if (favourite) {
      await api.post('/user/favourites/remove', { userId });
      toast.info(t('favourite.removed'), { id: 'favourite' });
    } else {
      const { added } = await api.post('/user/favourites/add', { userId });
      // Adding a favourite again brings back its old note.
      await refreshCalls('/user/notes');
      toast.success(added ? t('favourite.added') : t('favourite.already'), { id: 'favourite' });
    }
    await patchProfile(userId, { favourite: !favourite });
  });

  const button = {
    className,
    busy,
    icon: <Heart fill={favourite ? 'var(--color-primary)' : 'none'} color="var(--color-primary)" />,
    'aria-pressed': favourite,
    onClick: () => run(),
  };
  const name = profile.userDetails.personalDetails.fullName;
  return compact ? (
    <IconButton {...button} size="small" label={t('favourite.named', { name })} />
  ) : (
    <Button {...button} variant="secondary">
      {t('favourite.label')}
    </Button>
  );
}
