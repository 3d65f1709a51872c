import { Check, Copy } from 'lucide-react';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Output } from '#shared/contracts/table.ts';
import { formatMobile } from '#shared/domain/phone.ts';
import { Button } from '#shared/ui/button.tsx';
import { Dialog, DialogActions } from '#shared/ui/dialog.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { TextField } from '#shared/ui/text-field.tsx';
import styles from './staff.module.css';

export type Issued = Output<'/admin/staff/create'>;

export function TemporaryPassword({
  staff,
  temporaryPassword,
  onClose,
}: Issued & { onClose: () => void }) {
  const { t } = useTranslation('console-staff');
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);

  function copy() {
    input.current?.select();
    // Unlike navigator.clipboard, this also works on a site without HTTPS.
    setCopied(document.execCommand('copy'));
  }

  return (
    <Dialog open title={t('password.title', { name: staff.name })} onClose={onClose}>
      <p>{t('password.text', { mobile: formatMobile(staff.mobileNumber) })}</p>
      <div className={styles.password}>
        <TextField ref={input} label={t('password.label')} readOnly value={temporaryPassword} />
        <Button
          variant="secondary"
          icon={copied ? <Check /> : <Copy />}
          data-autofocus
          onClick={copy}
        >
          {copied ? t('password.copied') : t('password.copy')}
        </Button>
      </div>
      <Notice tone="warning">{t('password.once')}</Notice>
      <DialogActions>
        <Button onClick={onClose}>{t('password.done')}</Button>
      </DialogActions>
    </Dialog>
  );
}
