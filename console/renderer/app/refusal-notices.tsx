import { useTranslation } from 'react-i18next';
import { dismissRefusal, useRefusals } from '#console/renderer/entities/case/refusals.ts';
import { isInDoubt } from '#console/renderer/entities/case/send-decision.ts';
import { memberName } from '#console/renderer/entities/member/member-name.ts';
import { memberPath } from '#console/renderer/entities/member/member-path.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { failureMessage } from '#shared/ui/failure.ts';
import { Notice } from '#shared/ui/notice.tsx';
import styles from './frame.module.css';

export function RefusalNotices() {
  const { t } = useTranslation(['console-review', 'ui']);
  return useRefusals().refusals.map((refusal, place) => (
    <Notice
      key={place}
      tone="danger"
      className={styles.refusal}
      title={t(isInDoubt(refusal.error) ? 'failedDecision.inDoubt' : 'failedDecision.title', {
        name: memberName(refusal.member),
      })}
      action={
        <>
          <ButtonLink
            size="small"
            to={memberPath(refusal.member.id)}
            onClick={() => dismissRefusal(refusal)}
          >
            {t('openMember')}
          </ButtonLink>
          <Button variant="secondary" size="small" onClick={() => dismissRefusal(refusal)}>
            {t('ui:close')}
          </Button>
        </>
      }
    >
      {failureMessage(refusal.error)}
    </Notice>
  ));
}
