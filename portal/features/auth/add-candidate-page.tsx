import { useTranslation } from 'react-i18next';
import { FailureAndSubmit, FormCard, SmallPrint, StackedForm } from '#portal/common/form-card.tsx';
import { useFacts } from '#portal/common/use-site.ts';
import { loadAfreshAt } from '#portal/entities/member/use-member.ts';
import { familyCalls } from '#shared/contracts/calls/accounts/family.ts';
import { CONSENT_VERSIONS } from '#shared/domain/consents.ts';
import { api } from '#shared/ui/api.ts';
import { TextField } from '#shared/ui/text-field.tsx';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { Declarations } from './declarations.tsx';
import { ticks, UNTICKED } from './ticks.ts';

const schema = familyCalls['/user/candidates/add'].input.pick(['firstName']).shape(ticks);

export default function AddCandidatePage() {
  const { t } = useTranslation(['portal-family', 'portal-auth', 'validation']);
  const facts = useFacts();
  const form = useCheckedForm(schema, { defaultValues: { firstName: '', ...UNTICKED } });
  const add = form.submit(async ({ firstName }) => {
    const { eligible, truthful, profile } = CONSENT_VERSIONS;
    const consents = { eligible, truthful, profile };
    const { id } = await api.post('/user/candidates/add', { firstName, consents });
    await loadAfreshAt(`/payment?for=${id}`);
  });

  return (
    <FormCard title={t('add.title')} lead={t('add.lead')}>
      <StackedForm onSubmit={add}>
        <TextField label={t('add.firstName')} autoComplete="off" {...form.field('firstName')} />
        <Declarations field={form.field} />
        <FailureAndSubmit form={form} label={t('add.submit')} />
        <SmallPrint>{t('portal-auth:signup.fee', facts)}</SmallPrint>
      </StackedForm>
    </FormCard>
  );
}
