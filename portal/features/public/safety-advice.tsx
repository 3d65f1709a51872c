import { Flag, HandCoins, SearchCheck, ShieldCheck, Users } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import styles from './safety-advice.module.css';
import { Section } from './section.tsx';

const PROMISES = ['number', 'photos', 'document', 'leave'] as const;
const ADVICE = [
  { name: 'money', Icon: HandCoins },
  { name: 'check', Icon: SearchCheck },
  { name: 'meet', Icon: Users },
  { name: 'report', Icon: Flag },
] as const;

export function SafetyAdvice() {
  const { t } = useTranslation('portal-public');
  return (
    <Section id="safety" title={t('safety.title')} ground="surface">
      <div className={styles.columns}>
        <div data-tone="success">
          <h3>{t('safety.ours')}</h3>
          <ul>
            {PROMISES.map((promise) => (
              <li key={promise}>
                <ShieldCheck /> {t(`safety.promise.${promise}`)}
              </li>
            ))}
          </ul>
        </div>
        <div data-tone="primary">
          <h3>{t('safety.yours')}</h3>
          <ul>
            {ADVICE.map(({ name, Icon }) => (
              <li key={name}>
                <Icon /> {t(`safety.advice.${name}`)}
              </li>
            ))}
          </ul>
        </div>
      </div>
    </Section>
  );
}
