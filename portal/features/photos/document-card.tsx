import { useTranslation } from 'react-i18next';
import { ButtonRow, SectionHeading } from '#portal/common/page-parts.tsx';
import { DocumentFields } from '#portal/entities/upload/document-fields.tsx';
import { useMember } from '#portal/entities/member/use-member.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import type { PhotoForm } from './use-photo-form.ts';

export function DocumentCard({ form }: { form: PhotoForm }) {
  const { t } = useTranslation(['portal-photos', 'review']);
  const { state, photoDetails, documentErased, missing } = useMember();
  const onFile = Boolean(photoDetails?.adharCard);
  const savedType = photoDetails?.documentType;

  return (
    <Card>
      <SectionHeading title={t('document.title')}>{t('document.privacy')}</SectionHeading>
      {onFile && (
        <p>
          {t('document.onFile', {
            document: savedType ? t(`review:documentType.${savedType}`) : t('document.title'),
          })}
        </p>
      )}
      {missing.includes('document') ? (
        <Notice tone="warning">{t('document.neededAgain')}</Notice>
      ) : (
        documentErased && <p>{t('document.erased')}</p>
      )}
      {state === 'active' && <Notice tone="warning">{t('document.reviewedAgain')}</Notice>}
      {(onFile || state !== 'incomplete') && (
        <ButtonRow>
          <Button
            variant="secondary"
            onClick={() => (form.document ? form.keepOldDocument() : form.changeDocument({}))}
          >
            {form.document ? t('document.keep') : t('document.replace')}
          </Button>
        </ButtonRow>
      )}
      {form.document && (
        <DocumentFields value={form.document} onChange={form.changeDocument} insist={form.insist} />
      )}
    </Card>
  );
}
