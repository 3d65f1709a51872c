import { Copy, Share2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '#portal/common/action-button.tsx';
import type { BiodataLink } from '#shared/contracts/records/biodata.ts';
import { formatDayOf } from '#shared/domain/format.ts';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { ConfirmDialog } from '#shared/ui/confirm-dialog.tsx';
import { copyText } from '#shared/ui/copy-text.ts';
import { TextField } from '#shared/ui/text-field.tsx';
import { currentLanguage } from '#shared/ui/texts.ts';
import { toast } from '#shared/ui/toast.ts';
import styles from './biodata.module.css';
import { isCancelled } from './share-sheet.ts';

interface LinkRowProps {
  link: BiodataLink;
  name: string;
  onEnded: () => Promise<unknown>;
}

export function LinkRow({ link, name, onEnded }: LinkRowProps) {
  const { t } = useTranslation('portal-biodata');
  const [ending, setEnding] = useState(false);
  const date = formatDayOf(link.expiresAt, currentLanguage());
  const copy = () => copyText(link.url, { done: t('links.copied'), failed: t('links.copyByHand') });

  async function share() {
    try {
      await navigator.share({ text: t('fileName', { name }), url: link.url });
    } catch (error) {
      if (!isCancelled(error)) await copy();
    }
  }

  async function end() {
    await api.post('/user/biodata/links/revoke', { linkId: link.id });
    toast.success(t('links.ended'));
    await onEnded();
  }

  return (
    <li>
      <TextField
        readOnly
        label={link.label ?? t('links.unnamed')}
        hint={t('links.facts', { date, opens: link.opens })}
        value={link.url}
        onFocus={({ target }) => target.select()}
      />
      <div className={styles.buttons}>
        {'share' in navigator && (
          <ActionButton size="small" icon={<Share2 />} action={share}>
            {t('links.share')}
          </ActionButton>
        )}
        <ActionButton size="small" variant="secondary" icon={<Copy />} action={copy}>
          {t('links.copy')}
        </ActionButton>
        <Button size="small" variant="ghost" onClick={() => setEnding(true)}>
          {t('links.end')}
        </Button>
      </div>
      <ConfirmDialog
        danger
        open={ending}
        title={t('links.endTitle')}
        confirmLabel={t('links.end')}
        onConfirm={end}
        onClose={() => setEnding(false)}
      >
        <p>{t('links.endText')}</p>
      </ConfirmDialog>
    </li>
  );
}
