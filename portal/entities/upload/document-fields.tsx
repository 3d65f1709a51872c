import { useTranslation } from 'react-i18next';
import { DOCUMENT_TYPES, type DocumentType } from '#shared/domain/uploads.ts';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { IdentityConsent } from '#portal/entities/consent/identity-consent.tsx';
import { useConsents } from '#portal/entities/consent/use-consents.ts';
import { FormFailure } from '#portal/common/form-card.tsx';
import { DocumentSide } from './document-side.tsx';
import styles from './uploads.module.css';

export interface IdentityDocument {
  documentType: DocumentType;
  adharCard: string | null;
  adharCardBack: string | null;
}

export const NO_DOCUMENT: IdentityDocument = {
  documentType: 'aadhaar',
  adharCard: null,
  adharCardBack: null,
};

interface DocumentFieldsProps {
  value: IdentityDocument;
  onChange: (change: Partial<IdentityDocument>) => void;
  /** Says that the front is missing, while it is. */
  insist: boolean;
}

export function DocumentFields({ value, onChange, insist }: DocumentFieldsProps) {
  const { t } = useTranslation(['portal-photos', 'review']);
  const { standingOf } = useConsents();
  return (
    <>
      <ChoiceGroup
        label={t('document.type')}
        hint={t('document.typeHint')}
        options={DOCUMENT_TYPES.map((type) => ({
          value: type,
          label: t(`review:documentType.${type}`),
        }))}
        value={value.documentType}
        onChange={({ target }) => onChange({ documentType: target.value as DocumentType })}
      />
      {value.documentType === 'aadhaar' && (
        <Notice title={t('document.maskedTitle')}>
          <p>{t('document.masked')}</p>
          <p>{t('document.maskedByUs')}</p>
        </Notice>
      )}
      <IdentityConsent insist={insist}>
        <div className={styles.sides}>
          <DocumentSide
            documentType={value.documentType}
            side="front"
            url={value.adharCard}
            onChange={(adharCard) => onChange({ adharCard })}
            insist={insist}
          />
          <DocumentSide
            documentType={value.documentType}
            side="back"
            url={value.adharCardBack}
            onChange={(adharCardBack) => onChange({ adharCardBack })}
          />
        </div>
      </IdentityConsent>
      {insist && standingOf('identityCheck')?.state !== 'given' && (
        <fieldset tabIndex={-1} className={styles.unagreed} data-invalid>
          <FormFailure message={t('document.missing')} />
        </fieldset>
      )}
    </>
  );
}
