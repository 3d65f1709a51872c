import { useTranslation } from 'react-i18next';
import { ActionButton } from '#portal/common/action-button.tsx';
import { setMember, useMember } from '#portal/entities/member/use-member.ts';
import { photoAtSize } from '#shared/domain/uploads.ts';
import { api } from '#shared/ui/api.ts';
import styles from './photos.module.css';

/** The approved photo that stays up while its replacement waits, and the way to take it down. */
export function ReplacedPhoto() {
  const { t } = useTranslation('portal-photos');
  const { state, photoDetails } = useMember();
  const url = photoDetails?.shownPhotos.find(
    (shown) => !photoDetails.photos.some((photo) => photo.url === shown),
  );
  if (!url || state !== 'active') return null;
  const takeDown = async () => setMember(await api.post('/user/removePhoto', { url }));
  return (
    <div className={styles.replaced}>
      <img src={photoAtSize(url, 'card')} alt={t('replaced.alt')} />
      <div>
        <p>{t('replaced.text')}</p>
        <ActionButton variant="secondary" size="small" action={takeDown}>
          {t('replaced.takeDown')}
        </ActionButton>
      </div>
    </div>
  );
}
