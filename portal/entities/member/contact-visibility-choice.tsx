import { useTranslation } from 'react-i18next';
import type { ContactVisibility } from '#shared/contracts/records/member.ts';
import { api } from '#shared/ui/api.ts';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { toast } from '#shared/ui/toast.ts';
import { useAction } from '#portal/common/use-action.ts';
import { setMember, useMember } from './use-member.ts';

const CHOICES: ContactVisibility[] = ['approvedMembers', 'acceptedInterests'];

export function ContactVisibilityChoice() {
  const { t } = useTranslation('portal-interests');
  const member = useMember();
  const { busy, run } = useAction(async (contactVisibility: ContactVisibility) => {
    await setMember(await api.post('/user/settings', { contactVisibility }));
    toast.success(t('contacts.saved'), { id: 'settings' });
  });

  return (
    <ChoiceGroup
      look="list"
      label={t('contacts.label')}
      options={CHOICES.map((value) => ({
        value,
        label: t(`contacts.choice.${value}`),
        hint: t(`contacts.hint.${value}`),
      }))}
      value={member.contactVisibility}
      onChange={({ target }) => !busy && run(target.value as ContactVisibility)}
    />
  );
}
