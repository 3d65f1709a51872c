import { Copy, MessageCircle } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useBrand } from '#console/renderer/common/use-brand.ts';
import { parseMobile } from '#shared/domain/input/mobile.ts';
import type { Language } from '#shared/domain/languages.ts';
import { dialled } from '#shared/domain/phone.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { copyText } from '#shared/ui/copy-text.ts';

interface SendLinkProps {
  url: string;
  family: { phone: string | null; language: Language };
  size?: 'small';
}

/** The buttons that pass a link on. The message is in the family's language. */
export function SendLink({ url, family: { phone, language }, size }: SendLinkProps) {
  const { t } = useTranslation('console-introductions');
  const { t: inTheirs } = useTranslation('console-introductions', { lng: language });
  const message = `${inTheirs('link.message', { site: useBrand().name })}\n${url}`;
  // For a landline, WhatsApp asks whom to send it to.
  const number = phone && parseMobile(phone).ok ? dialled(phone).slice(1) : '';
  const say = { done: t('link.copied'), failed: t('link.notCopied') };
  return (
    <>
      <Button
        variant="secondary"
        size={size}
        icon={<Copy />}
        onClick={() => void copyText(url, say)}
      >
        {t('link.copy')}
      </Button>
      <ButtonLink
        to={`https://wa.me/${number}?text=${encodeURIComponent(message)}`}
        target="_blank"
        rel="noreferrer"
        variant={size ? 'secondary' : 'primary'}
        size={size}
        icon={<MessageCircle />}
      >
        {t('link.whatsApp')}
      </ButtonLink>
    </>
  );
}
