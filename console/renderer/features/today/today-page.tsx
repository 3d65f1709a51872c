import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '#console/renderer/common/page.tsx';
import { useAddress } from '#console/renderer/common/use-address.ts';
import { CallDialog } from '#console/renderer/entities/follow-up/call-dialog.tsx';
import { today } from '#console/renderer/entities/follow-up/plan-fields.tsx';
import {
  formatListed,
  useTodayCounts,
} from '#console/renderer/entities/follow-up/use-today-counts.ts';
import type { ToRing } from '#shared/contracts/calls/today.ts';
import { body, optional } from '#shared/contracts/schema/input.ts';
import { choice } from '#shared/contracts/schema/kinds.ts';
import { formatLongDate } from '#shared/domain/format.ts';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { currentLanguage } from '#shared/ui/texts.ts';
import { CallList } from './call-list.tsx';
import { Queues } from './queues.tsx';

const WHOSE = ['mine', 'everyone'] as const;
const inAddress = body({ whose: optional(choice(WHOSE)) });

export function TodayPage() {
  const { t } = useTranslation(['console-today', 'console-app']);
  const { data: counts, error, mutate } = useTodayCounts();
  const address = useAddress(inAddress);
  const whose = address.values.whose ?? 'mine';
  // Kept here, so that the dialog stays when a refresh takes its row away.
  const [ringing, setRinging] = useState<ToRing>();

  return (
    <Page title={t('console-app:page.today')} lead={formatLongDate(today(), currentLanguage())}>
      {counts ? (
        <>
          <Queues withoutConsent={counts.withoutConsent} drafts={counts.drafts} />
          <CallList list={whose} onRing={setRinging}>
            <ChoiceGroup
              hideLabel
              label={t('whose.label')}
              value={whose}
              options={WHOSE.map((value) => ({
                value,
                label: `${t(`whose.${value}`)} (${formatListed(counts[value])})`,
              }))}
              onChange={({ target }) =>
                address.change({ whose: target.value === 'everyone' ? 'everyone' : null })
              }
            />
          </CallList>
          {(['interests', 'renewals', 'stuck'] as const).map(
            (list) =>
              counts[list] !== null && <CallList key={list} list={list} onRing={setRinging} />,
          )}
        </>
      ) : (
        <LoadingOrError error={error} onRetry={mutate} />
      )}
      {ringing && <CallDialog row={ringing} onClose={() => setRinging(undefined)} />}
    </Page>
  );
}
