import { useTranslation } from 'react-i18next';
import { FormFailure, StackedForm } from '#portal/common/form-card.tsx';
import { ButtonRow, SectionHeading } from '#portal/common/page-parts.tsx';
import { moderationCalls } from '#shared/contracts/calls/moderation.ts';
import { formatInstant } from '#shared/domain/format.ts';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { TextArea } from '#shared/ui/text-field.tsx';
import { currentLanguage } from '#shared/ui/texts.ts';
import { useGet } from '#shared/ui/use-call.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';

export function AppealCard() {
  const { t } = useTranslation('portal-status');
  const { data, error, mutate } = useGet('/user/appealStatus', {});
  const form = useCheckedForm(moderationCalls['/user/appeal'].input, {
    draft: 'appeal',
    defaultValues: { description: '' },
  });
  const submit = form.submit(async (appeal) => {
    await api.post('/user/appeal', appeal);
    await mutate();
  });

  function content() {
    if (!data) return <LoadingOrError error={error} onRetry={mutate} skeleton="12rem" />;
    const { appeal } = data;
    if (appeal?.open)
      return (
        <Notice tone="success">
          {t('appeal.open', { date: formatInstant(appeal.at, currentLanguage()) })}
        </Notice>
      );
    return (
      <StackedForm onSubmit={submit}>
        {appeal && <Notice title={t('appeal.refused')}>{appeal.answer}</Notice>}
        <TextArea label={t('appeal.label')} rows={5} {...form.field('description')} />
        <FormFailure message={form.failure} />
        <ButtonRow>
          <Button type="submit" busy={form.formState.isSubmitting}>
            {t('appeal.send')}
          </Button>
        </ButtonRow>
      </StackedForm>
    );
  }

  return (
    <Card>
      <SectionHeading title={t('appeal.title')} />
      {content()}
    </Card>
  );
}
