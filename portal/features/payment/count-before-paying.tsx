import { useTranslation } from 'react-i18next';
import { SectionHeading } from '#portal/common/page-parts.tsx';
import { CountForm } from '#portal/entities/visitor-count/count-form.tsx';
import { useCountedGender } from '#portal/entities/visitor-count/use-visitor-count.ts';

/** A site that is too small for any figure shows nothing here. */
export default function CountBeforePaying() {
  const { t } = useTranslation('portal-count');
  const { gender } = useCountedGender();
  if (!gender) return null;
  return (
    <>
      <SectionHeading title={t('title')} />
      <CountForm firstGender={gender} />
    </>
  );
}
