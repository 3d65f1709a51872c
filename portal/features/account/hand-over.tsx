import { Send } from 'lucide-react';
import { useState, type ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import { DialogForm } from '#portal/common/dialog-form.tsx';
import { LinkToKeep } from '#portal/common/link-to-keep.tsx';
import { useSite } from '#portal/common/use-site.ts';
import { carryOnWithout, nameOf } from '#portal/entities/member/candidates.ts';
import { useMember } from '#portal/entities/member/use-member.ts';
import { familyCalls } from '#shared/contracts/calls/accounts/family.ts';
import { HAND_OVER_LINK_DAYS } from '#shared/domain/family.ts';
import { api } from '#shared/ui/api.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { TextField } from '#shared/ui/text-field.tsx';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { CurrentPasswordField } from './current-password-field.tsx';
import { SmsCodeField } from './sms-code-field.tsx';

interface HandOverProps {
  onClose: () => void;
}

export function HandOver({ onClose }: HandOverProps) {
  const [byCode, setByCode] = useState(useSite().sms);
  return byCode ? (
    <ByCode onClose={onClose} onNoCode={() => setByCode(false)} />
  ) : (
    <ByLink onClose={onClose} />
  );
}

type Field = (name: 'password' | 'otp') => ComponentProps<'input'> & { error?: string };

const sendOwnCode = () =>
  api.post('/user/sendAccountCode', { purpose: 'identity' }).then(() => true);

function OwnProof({ field }: { field: Field }) {
  const { t } = useTranslation('portal-family');
  if (useMember().hasPassword) return <CurrentPasswordField {...field('password')} />;
  // The schema asks for a password when neither is given.
  const error = field('otp').error ?? field('password').error;
  return (
    <SmsCodeField
      sendLabel={t('code.toYou')}
      label={t('code.yours')}
      send={sendOwnCode}
      {...field('otp')}
      error={error}
    />
  );
}

function ByCode({ onClose, onNoCode }: HandOverProps & { onNoCode: () => void }) {
  const { t } = useTranslation('portal-family');
  const member = useMember();
  const name = nameOf(member);
  const form = useCheckedForm(familyCalls['/user/candidates/handOver'].input, {
    defaultValues: { mobileNumber: '', numberOtp: '', password: '', otp: '' },
  });
  async function send() {
    if (!(await form.trigger('mobileNumber'))) return false;
    const mobileNumber = form.getValues('mobileNumber');
    await api.post('/user/sendAccountCode', { purpose: 'number', mobileNumber });
    return true;
  }
  const move = form.submit(async (input) => {
    await api.post('/user/candidates/handOver', input);
    await carryOnWithout(member);
  });

  return (
    <DialogForm form={form} onSubmit={move} submitLabel={t('handOver.move')} onCancel={onClose}>
      <p>{t('handOver.what', { name })}</p>
      <TextField
        type="tel"
        autoComplete="off"
        label={t('handOver.number', { name })}
        hint={t('handOver.numberHint')}
        {...form.field('mobileNumber')}
      />
      <SmsCodeField
        sendLabel={t('code.toThem')}
        label={t('code.theirs')}
        send={send}
        {...form.field('numberOtp')}
      />
      <OwnProof field={form.field} />
      <Button variant="ghost" size="small" onClick={onNoCode}>
        {t('handOver.noCode')}
      </Button>
    </DialogForm>
  );
}

function ByLink({ onClose }: HandOverProps) {
  const { t } = useTranslation(['portal-family', 'portal-consent']);
  const name = nameOf(useMember());
  const [url, setUrl] = useState<string>();
  const form = useCheckedForm(familyCalls['/user/candidates/handOverLink'].input, {
    defaultValues: { password: '', otp: '' },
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
      <OwnProof field={form.field} />
    </DialogForm>
  );
}
