import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { FailureAndSubmit, FormFailure } from '#portal/common/form-card.tsx';
import { PasswordStrength } from '#portal/common/password-strength.tsx';
import { useFacts, useSite } from '#portal/common/use-site.ts';
import { refreshMember } from '#portal/entities/member/use-member.ts';
import { CodeCard } from '#portal/entities/sms-code/code-card.tsx';
import type { SentCode } from '#portal/entities/sms-code/sent-code.ts';
import { wholeCode } from '#portal/entities/sms-code/whole-code.ts';
import { body, optional } from '#shared/contracts/schema/input.ts';
import { newPassword } from '#shared/contracts/schema/kinds.ts';
import { api } from '#shared/ui/api.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { failedWith } from '#shared/ui/failure.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { PasswordField } from '#shared/ui/text-field.tsx';
import { toast } from '#shared/ui/toast.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { useAuthState, type AuthState } from './auth-state.ts';
import { JoiningTerms } from './joining-terms.tsx';
import { ticks, UNTICKED } from './ticks.ts';
import { useJoin } from './use-join.ts';

/** What a right code has shown about the number, when it did not sign anyone in. */
type Finding = 'NO_ACCOUNT' | 'NUMBER_NOT_CONFIRMED';

async function logInWithCode(mobileNumber: string, otp: string, notMine: boolean) {
  try {
    await api.post('/user/loginWithCode', { mobileNumber, otp, notMine });
  } catch (error) {
    if (failedWith(error, 'NO_ACCOUNT', 'NUMBER_NOT_CONFIRMED')) return error.code as Finding;
    // An earlier press may have used the code up, and its answer been lost.
    if (!failedWith(error, 'OTP_INCORRECT') || !(await refreshMember())) throw error;
  }
  return undefined;
}

/** Joining tries to sign in first, so that no one gets a second account by mistake. */
export function CodeStep({ sent, chosenPassword }: { sent: SentCode; chosenPassword: string }) {
  const { t } = useTranslation('portal-auth');
  const { mobileNumber } = sent;
  const { from, joining } = useAuthState();
  const facts = useFacts();
  const join = useJoin();
  const [finding, setFinding] = useState<Finding>();
  const [cookieRefused, setCookieRefused] = useState(false);
  const asksToJoin = finding === 'NO_ACCOUNT';
  const schema = body({ otp: wholeCode(useSite().otpDigits), password: optional(newPassword) });
  const form = useCheckedForm(asksToJoin ? schema.shape(ticks) : schema, {
    defaultValues: { otp: '', password: joining ? chosenPassword : '', ...UNTICKED },
  });

  const enter = (notMine: boolean) =>
    form.submit(async ({ otp, password }) => {
      const found = await logInWithCode(mobileNumber, otp, notMine);
      if (found === 'NO_ACCOUNT' && (joining || asksToJoin))
        return join({ mobileNumber, otp, email: joining?.email, password });
      if (found) return setFinding(found);
      if (!(await refreshMember())) return setCookieRefused(true);
      if (joining) toast.success(t('code.alreadyJoined'));
    });

  const typed: AuthState = { from, mobileNumber };
  const wayOut = (
    <ButtonLink
      variant="ghost"
      size="small"
      to={joining ? '/auth?tab=signup' : '/auth'}
      state={{ ...typed, joining }}
    >
      {t(joining ? 'code.help.joinWithout' : 'code.help.usePassword')}
    </ButtonLink>
  );

  return (
    <CodeCard sent={sent} field={form.field('otp')} wayOut={wayOut} onSubmit={enter(asksToJoin)}>
      {joining?.withPassword && (
        <PasswordField
          optional
          label={t('password')}
          hint={<PasswordStrength password={form.watch('password')} />}
          autoComplete="new-password"
          {...form.field('password')}
        />
      )}
      {asksToJoin && (
        <>
          <Notice>{t('code.noAccount')}</Notice>
          <JoiningTerms field={form.field} />
        </>
      )}
      {cookieRefused && <FormFailure message={t('login.needsCookies')} />}
      {finding === 'NUMBER_NOT_CONFIRMED' ? (
        <>
          <Notice tone="warning" title={t('code.unconfirmed.title')}>
            {t('code.unconfirmed.text')}
          </Notice>
          <ButtonLink to="/auth" state={typed}>
            {t('code.unconfirmed.mine')}
          </ButtonLink>
          <FormFailure message={form.failure} />
          <Button variant="secondary" busy={form.formState.isSubmitting} onClick={enter(true)}>
            {t('code.unconfirmed.notMine')}
          </Button>
        </>
      ) : (
        <FailureAndSubmit
          form={form}
          label={asksToJoin ? t('signup.submit', facts) : t('code.submit')}
        />
      )}
    </CodeCard>
  );
}
