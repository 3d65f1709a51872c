import { Clock, Star, Trash2 } from 'lucide-react';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { FormFailure } from '#portal/common/form-card.tsx';
import { Aside, SectionHeading } from '#portal/common/page-parts.tsx';
import { FilePicker } from '#portal/entities/upload/file-picker.tsx';
import { useMember } from '#portal/entities/member/use-member.ts';
import { PHOTO_VISIBILITIES, type PhotoVisibility } from '#shared/contracts/records/member.ts';
import { MAX_PHOTOS, photoAtSize } from '#shared/domain/uploads.ts';
import { Badge } from '#shared/ui/badge.tsx';
import { Button, IconButton } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { BiodataPortrait } from './biodata-portrait.tsx';
import styles from './photos.module.css';
import { ReplacedPhoto } from './replaced-photo.tsx';
import type { PhotoForm } from './use-photo-form.ts';

interface PhotosCardProps {
  form: PhotoForm;
  /** From the member's biodata. It is offered while they have no photo. */
  portrait?: string;
}

export function PhotosCard({ form, portrait }: PhotosCardProps) {
  const { t } = useTranslation('portal-photos');
  const { state, photoDetails } = useMember();
  const saved = photoDetails?.photos;
  const card = useRef<HTMLElement>(null);
  const missing = form.insist && state === 'incomplete' && form.photos.length === 0;

  /** The button that was pressed goes with the change, so the card takes the focus. */
  function rearrange(change: (photos: string[]) => string[]) {
    form.changePhotos(change);
    card.current?.focus({ preventScroll: true });
  }
  const without = (url: string) => (photos: string[]) => photos.filter((other) => other !== url);

  return (
    <Card
      ref={card}
      tabIndex={-1}
      aria-label={t('photos.title')}
      data-invalid={missing || undefined}
    >
      <SectionHeading title={t('photos.title')}>
        {t('photos.advice', { most: MAX_PHOTOS })}
      </SectionHeading>
      {form.photos.length > 0 && (
        <ul className={styles.photos}>
          {form.photos.map((url, index) => (
            <li key={url}>
              <img
                src={photoAtSize(url, 'card')}
                alt={t('photos.numbered', { number: index + 1 })}
              />
              <IconButton
                className={styles.remove}
                size="small"
                variant="secondary"
                label={t('photos.remove', { number: index + 1 })}
                icon={<Trash2 />}
                onClick={() => rearrange(without(url))}
              />
              {index === 0 ? (
                <strong className={styles.main}>
                  <Star fill="currentColor" /> {t('photos.main')}
                </strong>
              ) : (
                <Button
                  variant="ghost"
                  size="small"
                  onClick={() => rearrange((photos) => [url, ...without(url)(photos)])}
                >
                  {t('photos.makeMain')}
                </Button>
              )}
              {state !== 'incomplete' &&
                saved?.some((photo) => photo.url === url && !photo.approved) && (
                  <Badge tone="warning" icon={<Clock />}>
                    {t(state === 'rejected' ? 'photos.notSent' : 'photos.waiting')}
                  </Badge>
                )}
            </li>
          ))}
        </ul>
      )}
      {form.photos.length === 0 && state !== 'incomplete' && (
        <Aside>{t(state === 'active' ? 'photos.noneShown' : 'photos.noneToReview')}</Aside>
      )}
      <ReplacedPhoto />
      {form.photos.length < MAX_PHOTOS ? (
        <FilePicker
          type="profilePhoto"
          label={form.photos.length > 0 ? t('photos.addAnother') : t('photos.add')}
          offer={(choose) =>
            portrait &&
            form.photos.length === 0 && <BiodataPortrait address={portrait} onUse={choose} />
          }
          onUploaded={(url) => form.changePhotos((photos) => [...photos, url])}
        />
      ) : (
        <Aside>{t('photos.full')}</Aside>
      )}
      <FormFailure message={missing ? t('photos.missing') : undefined} />
      <hr />
      <ChoiceGroup
        look="list"
        label={t('visibility.title')}
        options={PHOTO_VISIBILITIES.map((value) => ({ value, label: t(`visibility.${value}`) }))}
        value={form.photoVisibility}
        onChange={({ target }) => form.setVisibility(target.value as PhotoVisibility)}
      />
    </Card>
  );
}
