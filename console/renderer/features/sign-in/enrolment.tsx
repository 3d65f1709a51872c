import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import useSWRMutation from 'swr/mutation';
import { Form } from '#console/renderer/common/form.tsx';
import { refreshSession } from '#console/renderer/common/use-staff.ts';
import { staffCalls } from '#shared/contracts/calls/staff.ts';
import type { Output } from '#shared/contracts/table.ts';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { failureMessage } from '#shared/ui/failure.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { QrCode } from '#shared/ui/qr-code.tsx';
import { TextField } from '#shared/ui/text-field.tsx';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { useRecoveryCodes } from './recovery-codes.tsx';
import styles from './sign-in.module.css';

type Secret = Output<'/admin/authenticator/start'>;

export function Enrolment() {
  const { t } = useTranslation('console-sign-in');
  const { data, error, isMutating, trigger } = useSWRMutation<Secret, Error>(
    '/admin/authenticator/start',
    () => api.post('/admin/authenticator/start'),
    { throwOnError: false },
  );
  if (data) return <Confirmation {...data} />;
  return (
    <>
      <p>{t('enrol.why')}</p>
      {error && <Notice tone="danger">{failureMessage(error)}</Notice>}
      <Button data-autofocus busy={isMutating} onClick={() => trigger()}>
        {t('enrol.start')}
      </Button>
    </>
  );
}

function Confirmation({ secret, uri }: Secret) {
  const { t } = useTranslation('console-sign-in');
  const form = useCheckedForm(staffCalls['/admin/authenticator/confirm'].input, {
    defaultValues: { code: '' },
  });
  const { setFocus } = form;
  useEffect(() => setFocus('code'), [setFocus]);

  async function confirm(values: { code: string }) {
    const { recoveryCodes } = await api.post('/admin/authenticator/confirm', values);
    useRecoveryCodes.setState({ codes: recoveryCodes });
    await refreshSession();
  }

  return (
    <Form form={form} confirmLabel={t('enrol.confirm')} onSubmit={form.submit(confirm)}>
      <p>{t('enrol.scan')}</p>
      <QrCode text={uri} label={t('enrol.qr')} />
      <p>
        {t('enrol.secret')}{' '}
        <code className={styles.secret}>{secret.match(/.{1,4}/g)?.join(' ')}</code>
      </p>
      <TextField
        label={t('enrol.code')}
        inputMode="numeric"
        autoComplete="one-time-code"
        {...form.field('code')}
      />
    </Form>
  );
}
