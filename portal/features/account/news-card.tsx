import { Bell, BellOff } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '#portal/common/action-button.tsx';
import { ButtonRow, SectionHeading } from '#portal/common/page-parts.tsx';
import { useSite } from '#portal/common/use-site.ts';
import { HomeScreenSteps } from '#portal/entities/push/home-screen-steps.tsx';
import { usePush } from '#portal/entities/push/use-push.ts';
import { NEWS_CHOICES, QUIET_HOURS, type NewsChoice } from '#shared/domain/staying-in-touch.ts';
import { Card } from '#shared/ui/card.tsx';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { useSavedSettings } from './use-saved-settings.ts';

function ThisDevice() {
  const { t } = useTranslation('portal-push');
  const { state, turnOn, turnOff } = usePush();
  if (!state) return null;
  if (state === 'homeScreen')
    return (
      <Notice>
        <HomeScreenSteps />
      </Notice>
    );
  if (state === 'blocked' || state === 'unsupported')
    return <Notice>{t(`device.${state}`)}</Notice>;
  const isOn = state === 'on';
  return (
    <>
      <p>
        <strong>{t(`device.${state}`)}</strong> {t('private')}
      </p>
      <ButtonRow>
        <ActionButton
          variant="secondary"
          icon={isOn ? <BellOff /> : <Bell />}
          action={isOn ? turnOff : turnOn}
        >
          {t(isOn ? 'turnOff' : 'turnOn')}
        </ActionButton>
      </ButtonRow>
    </>
  );
}

export function NewsCard() {
  const { t } = useTranslation('portal-push');
  const { sms } = useSite();
  const { member, save } = useSavedSettings();
  if (member.married) return null;

  const isPossible = { auto: true, email: member.email !== '', sms, pushOnly: true };
  const options = NEWS_CHOICES.filter(
    (each) => isPossible[each] || each === member.newsChannel,
  ).map((value) => ({ value, label: t(`choice.${value}.label`), hint: t(`choice.${value}.hint`) }));
  return (
    <Card id="news">
      <SectionHeading title={t('title')} />
      <ThisDevice />
      <hr />
      <ChoiceGroup
        look="list"
        label={t('label')}
        hint={t('quiet', { from: QUIET_HOURS.from - 12, until: QUIET_HOURS.until })}
        options={options}
        value={member.newsChannel}
        onChange={({ target }) => save({ newsChannel: target.value as NewsChoice })}
      />
    </Card>
  );
}
