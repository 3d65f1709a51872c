import { Pause, Play } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '#portal/common/action-button.tsx';
import { ContactVisibilityChoice } from '#portal/entities/member/contact-visibility-choice.tsx';
import { SectionHeading } from '#portal/common/page-parts.tsx';
import { useAction } from '#portal/common/use-action.ts';
import { setMember, useMember } from '#portal/entities/member/use-member.ts';
import type { Input } from '#shared/contracts/table.ts';
import { GENDERS, type Gender } from '#shared/domain/choices.ts';
import { api } from '#shared/ui/api.ts';
import { Card } from '#shared/ui/card.tsx';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { toast } from '#shared/ui/toast.ts';
import { refreshCalls } from '#shared/ui/use-call.ts';
import { Row, Rows } from './rows.tsx';

export function VisibilityCard() {
  const { t } = useTranslation('portal-account');
  const { paused, lookingFor, userDetails } = useMember();
  const gender = userDetails?.personalDetails?.gender;

  async function save(settings: Input<'/user/settings'>) {
    await setMember(await api.post('/user/settings', settings));
    toast.success(t('visibility.saved'), { id: 'settings' });
  }

  const toggle = useAction(async (toggled: Gender) => {
    const next = GENDERS.filter((each) => lookingFor.includes(each) !== (each === toggled));
    if (next.length === 0) return toast.error(t('visibility.atLeastOne'));
    await save({ lookingFor: next, seen: { lookingFor } });
    await refreshCalls('/user/getProfile');
  });

  // A man or a woman always sees the opposite gender, and may only add to that.
  const choosable = gender === 'other' ? GENDERS : (['other'] as const);

  return (
    <Card>
      <SectionHeading title={t('visibility.title')} />
      <Rows>
        <Row
          title={paused ? t('visibility.paused') : t('visibility.takeABreak')}
          detail={t('visibility.pauseText')}
        >
          <ActionButton
            variant={paused ? 'primary' : 'secondary'}
            size="small"
            icon={paused ? <Play /> : <Pause />}
            action={() => save({ paused: !paused })}
          >
            {paused ? t('visibility.resume') : t('visibility.pause')}
          </ActionButton>
        </Row>
      </Rows>
      <hr />
      <ContactVisibilityChoice />
      <hr />
      <ChoiceGroup
        multiple
        look="list"
        label={gender === 'other' ? t('visibility.lookingFor') : t('visibility.alsoLookingFor')}
        hint={t('visibility.mutual')}
        options={choosable.map((value) => ({ value, label: t(`visibility.gender.${value}`) }))}
        value={lookingFor}
        onChange={({ target }) => !toggle.busy && toggle.run(target.value as Gender)}
      />
    </Card>
  );
}
