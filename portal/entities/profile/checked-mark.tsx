import { BadgeCheck } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Checks } from '#shared/contracts/records/verification.ts';
import { FactList } from './fact-list.tsx';

/** One line for a card. The profile's page says the rest. */
export function CheckedMark({ checks }: { checks: Checks }) {
  const { t } = useTranslation('portal-card');
  if (!checks.document) return null;
  const text = checks.signedCode ? t('checked.signedCode') : t('checked.document');
  return <FactList facts={[[BadgeCheck, text]]} />;
}
