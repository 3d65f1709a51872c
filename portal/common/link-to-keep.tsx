import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonRow } from './page-parts.tsx';
import { Button } from '#shared/ui/button.tsx';
import { copyText } from '#shared/ui/copy-text.ts';
import { TextField } from '#shared/ui/text-field.tsx';
import styles from './link-to-keep.module.css';

interface LinkToKeepProps {
  url: string;
  label: string;
  hint: string;
  /** Further buttons. */
  children?: ReactNode;
}

export function LinkToKeep({ url, label, hint, children }: LinkToKeepProps) {
  const { t } = useTranslation('portal-consent');
  const copy = () => copyText(url, { done: t('link.copied'), failed: t('link.copyByHand') });

  return (
    <div className={styles.link}>
      <TextField
        readOnly
        {...{ label, hint }}
        value={url}
        onFocus={({ target }) => target.select()}
      />
      <ButtonRow>
        {children}
        <Button variant="secondary" icon={<Copy />} onClick={copy}>
          {t('link.copy')}
        </Button>
      </ButtonRow>
    </div>
  );
}
