import { useTranslation } from 'react-i18next';
import { landingPath } from '#portal/entities/member/landing-path.ts';
import { SectionHeading } from '#portal/common/page-parts.tsx';
import { useMember } from '#portal/entities/member/use-member.ts';
import { Badge } from '#shared/ui/badge.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { usePlanText } from '#shared/ui/use-plan-text.ts';
import { Row, Rows } from './rows.tsx';

export function StatusCard() {
  const { t } = useTranslation(['portal-account', 'review', 'payment-terms']);
  const member = useMember();
  const { state, mayPay } = member;
  const complete = state === 'active' || state === 'pending';
  const hiddenBy = (['married', 'withheld', 'paused'] as const).find((reason) => member[reason]);
  const date = usePlanText().endOf(member);

  return (
    <Card>
      <SectionHeading title={t('status.title')} />
      <Rows>
        <Row
          title={
            <Badge tone={state === 'active' ? 'success' : 'warning'}>
              {t(`review:state.${state}`)}
            </Badge>
          }
          detail={
            state === 'active' && hiddenBy ? t(`status.${hiddenBy}`) : t(`status.state.${state}`)
          }
        >
          {complete && (
            <ButtonLink variant="secondary" size="small" to="/preview">
              {t('status.preview')}
            </ButtonLink>
          )}
          {!complete && state !== 'lapsed' && (
            <ButtonLink size="small" to={landingPath(member)}>
              {t('status.next')}
            </ButtonLink>
          )}
        </Row>
        {date && (
          <Row
            title={t('status.subscription')}
            detail={
              state === 'lapsed' ? t('status.ended', { date }) : t('status.paidUntil', { date })
            }
          >
            {mayPay && (
              <ButtonLink size="small" to="/payment">
                {t('status.renew')}
              </ButtonLink>
            )}
          </Row>
        )}
      </Rows>
    </Card>
  );
}
