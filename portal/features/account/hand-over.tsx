import { Send } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { DialogForm } from '#portal/common/dialog-form.tsx';
import { LinkToKeep } from '#portal/common/link-to-keep.tsx';
import { familyCalls } from '#shared/contracts/calls/accounts/family.ts';
import { HAND_OVER_LINK_DAYS } from '#shared/domain/family.ts';
import { api } from '#shared/ui/api.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { CurrentPasswordField } from './current-password-field.tsx';

interface HandOverProps {
  name: string;
  onClose: () => void;
}

export function HandOver({ name, onClose }: HandOverProps) {
  const { t } = useTranslation(['portal-family', 'portal-consent']);
  const [url, setUrl] = useState<string>();
  const form = useCheckedForm(familyCalls['/user/candidates/handOverLink'].input, {
    defaultValues: { password: '' },
  });
  const makeLink = form.submit(async (proof) =>
    setUrl((await api.post('/user/candidates/handOverLink', proof)).url),
  );

  if (url) {
    const message = encodeURIComponent(`${t('handOver.message')} ${url}`);
    return (
      <LinkToKeep
        url={url}
        label={t('handOver.link', { name })}
        hint={t('handOver.linkHint', { days: HAND_OVER_LINK_DAYS })}
      >
        <ButtonLink
          icon={<Send />}
          to={`https://wa.me/?text=${message}`}
          target="_blank"
          rel="noreferrer"
        >
          {t('portal-consent:family.whatsApp')}
        </ButtonLink>
      </LinkToKeep>
    );
  }
  return (
    <DialogForm
      form={form}
      onSubmit={makeLink}
      submitLabel={t('handOver.makeLink')}
      onCancel={onClose}
    >
      <p>{t('handOver.what', { name })}</p>
      <p>{t('handOver.byLink')}</p>
      <CurrentPasswordField {...form.field('password')} />
    </DialogForm>
  );
}
