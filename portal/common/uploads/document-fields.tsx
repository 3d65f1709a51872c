import { Trash2 } from 'lucide-react';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { DOCUMENT_TYPES, type DocumentType } from '#shared/domain/uploads.ts';
import { Button } from '#shared/ui/button.tsx';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { OptionalMark } from '#shared/ui/field.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { FormFailure } from '../form-card.tsx';
import { FilePicker } from './file-picker.tsx';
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
  return (
    <>
      <ChoiceGroup
        label={t('document.type')}
        options={DOCUMENT_TYPES.map((type) => ({
          value: type,
          label: t(`review:documentType.${type}`),
        }))}
        value={value.documentType}
        onChange={({ target }) => onChange({ documentType: target.value as DocumentType })}
      />
      {value.documentType === 'aadhaar' && (
        <Notice title={t('document.maskedTitle')}>{t('document.masked')}</Notice>
      )}
      <div className={styles.sides}>
        <Side
          side="front"
          url={value.adharCard}
          onChange={(adharCard) => onChange({ adharCard })}
          insist={insist}
        />
        <Side
          side="back"
          url={value.adharCardBack}
          onChange={(adharCardBack) => onChange({ adharCardBack })}
        />
      </div>
    </>
  );
}

interface SideProps {
  side: 'front' | 'back';
  url: string | null;
  onChange: (url: string | null) => void;
  insist?: boolean;
}

function Side({ side, url, onChange, insist }: SideProps) {
  const { t } = useTranslation('portal-photos');
  const group = useRef<HTMLFieldSetElement>(null);

  function remove() {
    onChange(null);
    group.current?.focus();
  }

  return (
    <fieldset
      ref={group}
      tabIndex={-1}
      className={styles.side}
      data-invalid={(insist && !url) || undefined}
    >
      <legend>
        {t(`document.${side}`)}
        {side === 'back' && <OptionalMark />}
      </legend>
      {url && (
        <div className={styles.document}>
          <img src={url} alt={t(`document.${side}`)} />
          <Button variant="ghost" size="small" icon={<Trash2 />} onClick={remove}>
            {t('remove')}
          </Button>
        </div>
      )}
      <FilePicker
        type="document"
        label={url ? t('document.chooseAnother') : t('document.choose')}
        onUploaded={onChange}
      />
      <FormFailure message={insist && !url ? t('document.missing') : undefined} />
    </fieldset>
  );
}
