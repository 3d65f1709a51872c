import { Send } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { DialogForm } from '#portal/common/dialog-form.tsx';
import { LinkToKeep } from '#portal/common/link-to-keep.tsx';
import { useSite } from '#portal/common/use-site.ts';
import { carryOnWithout, nameOf } from '#portal/entities/member/candidates.ts';
import { useMember } from '#portal/entities/member/use-member.ts';
import { wholeCode } from '#portal/entities/sms-code/whole-code.ts';
import { body, required } from '#shared/contracts/schema/input.ts';
import { mobile } from '#shared/contracts/schema/kinds.ts';
import { HAND_OVER_LINK_DAYS } from '#shared/domain/family.ts';
import { api } from '#shared/ui/api.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { TextField } from '#shared/ui/text-field.tsx';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { AccountCodeField } from './account-code-field.tsx';
import { ProofField } from './proof-field.tsx';
import { NO_PROOF, useProofRules } from './proof-rules.ts';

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

function ByCode({ onClose, onNoCode }: HandOverProps & { onNoCode: () => void }) {
  const { t } = useTranslation('portal-family');
  const member = useMember();
  const name = nameOf(member);
  const numberOtp = wholeCode(useSite().otpDigits);
  const schema = body({ mobileNumber: required(mobile), numberOtp, ...useProofRules() });
  const form = useCheckedForm(schema, {
    defaultValues: { mobileNumber: '', numberOtp: '', ...NO_PROOF },
  });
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
      <AccountCodeField purpose="number" numberIn={form} {...form.field('numberOtp')} />
      <ProofField field={form.field} />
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
  const form = useCheckedForm(body(useProofRules()), { defaultValues: NO_PROOF });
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
      <ProofField field={form.field} />
    </DialogForm>
  );
}
