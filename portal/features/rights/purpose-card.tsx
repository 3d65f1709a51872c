import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Paragraphs } from '#portal/entities/consent/paragraphs.tsx';
import { useConsents } from '#portal/entities/consent/use-consents.ts';
import { Aside, ButtonRow } from '#portal/common/page-parts.tsx';
import { useAction } from '#portal/common/use-action.ts';
import { useFacts } from '#portal/common/use-site.ts';
import { WITHDRAWABLE, type OwnPurpose } from '#shared/domain/consents.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { ConfirmDialog } from '#shared/ui/confirm-dialog.tsx';
import styles from './rights.module.css';
import { StandingHeading } from './standing-heading.tsx';

export function PurposeCard({ purpose }: { purpose: OwnPurpose }) {
  const { t } = useTranslation(['portal-consent', 'portal-auth', 'portal-app']);
  const facts = useFacts();
  const { standingOf, give, withdraw } = useConsents();
  const agree = useAction(() => give(purpose));
  const [asking, setAsking] = useState(false);
  const standing = standingOf(purpose);
  if (!standing || (!standing.needed && standing.state === 'missing')) return null;

  const words = {
    eligible: `${t('portal-auth:signup.ages', facts)}\n${t('portal-auth:signup.intent')}`,
    truthful: t('portal-auth:signup.truthful'),
    profile: t('portal-auth:signup.profile'),
    identityCheck: t('words.identityCheck', facts),
  };
  const withdrawable = WITHDRAWABLE.find((each) => each === purpose);
  const given = standing.state === 'given';

  return (
    <Card aria-label={t(`purpose.${purpose}`)}>
      <StandingHeading standing={standing} />
      <Paragraphs text={words[purpose]} />
      {purpose === 'truthful' && (
        <div className={styles.links}>
          <Link to="/terms">{t('portal-app:footer.terms')}</Link>
          <Link to="/privacy_policy">{t('portal-app:footer.privacy')}</Link>
        </div>
      )}
      {withdrawable && standing.state === 'refused' && (
        <Aside>{t(`withdrawn.${withdrawable}`)}</Aside>
      )}
      {(!given || withdrawable) && (
        <ButtonRow>
          {!given && (
            <Button busy={agree.busy} onClick={() => agree.run()}>
              {t('agree')}
            </Button>
          )}
          {withdrawable && standing.state !== 'refused' && (
            <Button variant="secondary" onClick={() => setAsking(true)}>
              {given ? t('withdraw') : t('refuse')}
            </Button>
          )}
        </ButtonRow>
      )}
      {withdrawable && (
        <ConfirmDialog
          open={asking}
          title={t(`purpose.${purpose}`)}
          confirmLabel={given ? t('withdraw') : t('refuse')}
          onConfirm={() => withdraw({ purpose: withdrawable })}
          onClose={() => setAsking(false)}
        >
          <p>{t(`effect.${withdrawable}`)}</p>
        </ConfirmDialog>
      )}
    </Card>
  );
}
