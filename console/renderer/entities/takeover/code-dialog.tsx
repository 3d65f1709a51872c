import { Copy, MessageCircle } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Output } from '#shared/contracts/table.ts';
import { dialled, formatMobile } from '#shared/domain/phone.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { copyText } from '#shared/ui/copy-text.ts';
import { Dialog, DialogActions } from '#shared/ui/dialog.tsx';
import { desktop } from '#console/renderer/common/desktop.ts';
import styles from './takeover.module.css';

type Props = Output<'/admin/user/inviteByPhone'> & {
  name: string;
  mobileNumber: string | null;
  onClose: () => void;
};

export function CodeDialog({ code, page, message, name, mobileNumber, onClose }: Props) {
  const { t } = useTranslation('console-invitations');
  const copy = () => copyText(message, { done: t('phone.copied'), failed: t('phone.notCopied') });

  return (
    <Dialog open title={t('phone.title', { name })} onClose={onClose}>
      {mobileNumber && (
        <p>
          {t('phone.call')}{' '}
          <a className={styles.number} href={`tel:${dialled(mobileNumber)}`}>
            {formatMobile(mobileNumber)}
          </a>
        </p>
      )}
      <p>{t('phone.readOut', { page })}</p>
      <code className={styles.code}>{code}</code>
      <p>{t('phone.safeguards')}</p>
      <p>{t('phone.orSend')}</p>
      <p className={styles.message}>{message}</p>
      <DialogActions>
        <Button variant="secondary" icon={<Copy />} onClick={() => void copy()}>
          {t('phone.copy')}
        </Button>
        {/* The desktop app opens no web addresses. */}
        {!desktop && mobileNumber && (
          <ButtonLink
            icon={<MessageCircle />}
            to={`https://wa.me/${dialled(mobileNumber).slice(1)}?text=${encodeURIComponent(message)}`}
            target="_blank"
            rel="noreferrer"
          >
            {t('phone.whatsApp')}
          </ButtonLink>
        )}
      </DialogActions>
    </Dialog>
  );
}
