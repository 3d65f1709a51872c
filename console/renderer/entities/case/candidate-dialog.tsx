import { useTranslation } from 'react-i18next';
import type { ReviewCase } from '#shared/contracts/records/review-case.ts';
import { body, required } from '#shared/contracts/schema/input.ts';
import { choice } from '#shared/contracts/schema/kinds.ts';
import { AGREEMENT_METHODS, type AgreementMethod } from '#shared/domain/consents.ts';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { DialogForm } from '#console/renderer/common/form.tsx';
import { memberName } from '#console/renderer/entities/member/member-name.ts';

const schema = body({ way: required(choice(AGREEMENT_METHODS)) });

interface CandidateDialogProps {
  member: ReviewCase['member'];
  onApprove: (way: AgreementMethod) => unknown;
  onClose: () => void;
}

/** Comes between Approve and the approval of a relative's profile. No answer is chosen beforehand. */
export function CandidateDialog({ member, onApprove, onClose }: CandidateDialogProps) {
  const { t } = useTranslation(['console-case', 'review']);
  const form = useCheckedForm(schema, { defaultValues: { way: '' } });
  return (
    <DialogForm
      {...{ form, onClose }}
      title={t('candidate.title', { name: memberName(member) })}
      confirmLabel={t('candidate.confirm')}
      onSubmit={form.submit(({ way }) => onApprove(way))}
    >
      <p>{t('candidate.text')}</p>
      <ChoiceGroup
        look="list"
        label={t('candidate.how')}
        options={AGREEMENT_METHODS.map((value) => ({
          value,
          label: t(`review:agreedBy.${value}`),
        }))}
        data-autofocus
        {...form.field('way')}
        onBlur={undefined}
      />
    </DialogForm>
  );
}
