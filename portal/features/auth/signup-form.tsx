import { useTranslation } from 'react-i18next';
import { goToCheckout } from '#portal/entities/payment/checkout.ts';
import { shownVersions } from '#portal/entities/consent/use-consents.ts';
import { FailureAndSubmit, SmallPrint, StackedForm } from '#portal/common/form-card.tsx';
import { PasswordStrength } from '#portal/common/password-strength.tsx';
import { refreshMember } from '#portal/entities/member/use-member.ts';
import { useFacts, useSite } from '#portal/common/use-site.ts';
import { accountCalls } from '#shared/contracts/calls/accounts/account.ts';
import { api } from '#shared/ui/api.ts';
import { EMAIL_KEYBOARD } from '#shared/ui/email-keyboard.ts';
import { failureMessage } from '#shared/ui/failure.ts';
import { PasswordField, TextField } from '#shared/ui/text-field.tsx';
import { toast } from '#shared/ui/toast.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { Declarations } from './declarations.tsx';
import { PlanPrices } from './plan-prices.tsx';
import { ticks, UNTICKED } from './ticks.ts';

const schema = accountCalls['/user/create'].input.omit(['declarations', 'consents']).shape(ticks);

export function SignupForm() {
  const { t } = useTranslation(['portal-auth', 'portal-app', 'portal-password']);
  const { checkoutScript, payment, plans, fee: shownFee } = useSite();
  const facts = useFacts();
  const form = useCheckedForm(schema, {
    defaultValues: { mobileNumber: '', email: '', password: '', ...UNTICKED },
  });

  const signUp = form.submit(async ({ mobileNumber, email, password }) => {
    const consents = shownVersions('eligible', 'truthful', 'profile');
    await api.post('/user/create', { mobileNumber, email, password, consents });
    // The account exists now, so a payment that cannot start is retried from the payment page.
    // That page also offers the plans, asks what a tax invoice needs, and explains office payments.
    if (payment.online && !payment.withGst && !plans) {
      await goToCheckout(checkoutScript, { shownFee }).catch((error: unknown) =>
        toast.error(failureMessage(error)),
      );
    }
    await refreshMember();
  });

  return (
    <StackedForm onSubmit={signUp}>
      <TextField
        label={t('mobile')}
        hint={t('signup.mobileHint')}
        type="tel"
        autoComplete="username"
        {...form.field('mobileNumber')}
      />
      <TextField
        label={t('email')}
        hint={t('signup.emailHint')}
        autoComplete="email"
        {...EMAIL_KEYBOARD}
        {...form.field('email')}
      />
      <PasswordField
        label={t('password')}
        hint={<PasswordStrength password={form.watch('password')} />}
        autoComplete="new-password"
        {...form.field('password')}
      />
      <Declarations field={form.field} />
      <SmallPrint>{t('signup.fee', facts)}</SmallPrint>
      {plans && <PlanPrices plans={plans} />}
      <FailureAndSubmit form={form} label={t('signup.submit', facts)} />
    </StackedForm>
  );
}
