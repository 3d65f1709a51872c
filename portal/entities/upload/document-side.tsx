import { EyeOff, Trash2 } from 'lucide-react';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import useSWR from 'swr';
import { request } from '#shared/contracts/client.ts';
import { timeLimitOf } from '#shared/contracts/time-limits.ts';
import { MASKING_HEADER } from '#shared/domain/masking.ts';
import type { DocumentType } from '#shared/domain/uploads.ts';
import { Button } from '#shared/ui/button.tsx';
import { OptionalMark } from '#shared/ui/field.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { FormFailure } from '#portal/common/form-card.tsx';
import { CoverDialog } from './cover-dialog.tsx';
import { FilePicker } from './file-picker.tsx';
import styles from './uploads.module.css';

interface DocumentSideProps {
  side: 'front' | 'back';
  documentType: DocumentType;
  url: string | null;
  onChange: (url: string | null) => void;
  insist?: boolean;
}

/** Asked of the server, because a draft that is restored has only the address. */
const maskingAt = (src: string) =>
  request(src, { method: 'HEAD', timeoutMs: timeLimitOf('/files/:id') }, ({ headers }) =>
    Promise.resolve(headers.get(MASKING_HEADER)),
  );

export function DocumentSide({ side, documentType, url, onChange, insist }: DocumentSideProps) {
  const { t } = useTranslation('portal-photos');
  const group = useRef<HTMLFieldSetElement>(null);
  const [isCovering, setCovering] = useState(false);
  // Covering changes the picture but not its address, and a page keeps the pictures it has shown.
  const [changedAt, setChangedAt] = useState(Date.now);
  const src = url && `${url}?at=${changedAt}`;
  const { data: masking } = useSWR(src, maskingAt, { revalidateOnFocus: false });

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
      {src && (
        <div className={styles.document}>
          <img src={src} alt={t(`document.${side}`)} />
          {masking === 'unsure' && <Notice tone="warning">{t('masking.unsure')}</Notice>}
          {masking === 'masked' && <Notice tone="success">{t('masking.masked')}</Notice>}
          {masking === 'covered' && <Notice tone="success">{t('masking.covered')}</Notice>}
          <div className={styles.documentActions}>
            <Button
              variant={masking === 'unsure' ? 'primary' : 'ghost'}
              size="small"
              icon={<EyeOff />}
              onClick={() => setCovering(true)}
            >
              {t('cover.open')}
            </Button>
            <Button variant="ghost" size="small" icon={<Trash2 />} onClick={remove}>
              {t('remove')}
            </Button>
          </div>
        </div>
      )}
      <FilePicker
        type="document"
        documentType={documentType}
        label={url ? t('document.chooseAnother') : t('document.choose')}
        onUploaded={(uploaded, found) => {
          onChange(uploaded);
          setCovering(found === 'unsure');
        }}
      />
      <FormFailure message={insist && !url ? t('document.missing') : undefined} />
      {isCovering && url && src && (
        <CoverDialog
          {...{ url, src }}
          onCovered={() => {
            setChangedAt(Date.now());
            setCovering(false);
          }}
          onClose={() => setCovering(false)}
        />
      )}
    </fieldset>
  );
}
