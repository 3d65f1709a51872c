import { useTranslation } from 'react-i18next';
import { Aside, ButtonRow, SectionHeading } from '#portal/common/page-parts.tsx';
import { useSite } from '#portal/common/use-site.ts';
import { sendBiodata } from '#portal/entities/upload/send-file.ts';
import type { BiodataReading } from '#shared/contracts/records/biodata-reading.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { BiodataPicker } from '#shared/ui/reading/biodata-picker.tsx';

export function BiodataOffer({ onRead }: { onRead: (reading: BiodataReading) => void }) {
  const { t } = useTranslation(['portal-onboarding', 'reading']);
  const { demo } = useSite();
  return (
    <Card aria-label={t('reading:offer')}>
      <SectionHeading title={t('reading:offer')}>{t('biodata.lead')}</SectionHeading>
      <BiodataPicker draft="biodata text" sendFile={sendBiodata} {...{ demo, onRead }} />
      <Aside>{t('biodata.notKept')}</Aside>
    </Card>
  );
}

export function UncheckedBiodata({ to, onForget }: { to: string; onForget: () => void }) {
  const { t } = useTranslation('portal-onboarding');
  return (
    <Card>
      <SectionHeading title={t('biodata.unchecked')} />
      <ButtonRow>
        <ButtonLink to={to}>{t('biodata.resume')}</ButtonLink>
        <Button variant="secondary" onClick={onForget}>
          {t('biodata.forget')}
        </Button>
      </ButtonRow>
    </Card>
  );
}
