import { BadgeCheck, Check, HeartHandshake, SlidersHorizontal } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Toran } from '#portal/common/toran.tsx';
import { useSession } from '#portal/entities/member/use-member.ts';
import { useFacts, useShortWords } from '#portal/common/use-site.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Ornament } from '#shared/ui/ornament.tsx';
import { usePageTitle } from '#shared/ui/use-page-title.ts';
import { Garlands } from './garlands.tsx';
import styles from './landing-page.module.css';
import { SafetyAdvice } from './safety-advice.tsx';
import { Section } from './section.tsx';

const FEATURES = [
  { name: 'verified', Icon: BadgeCheck },
  { name: 'matchmaking', Icon: HeartHandshake },
  { name: 'filters', Icon: SlidersHorizontal },
] as const;
const STEPS = ['register', 'profile', 'review', 'talk'] as const;
const INCLUDED = ['search', 'contacts', 'wait', 'noRenewal'] as const;

function JoinButton({ variant }: { variant?: 'accent' }) {
  const { t } = useTranslation('portal-public');
  const member = useSession().data?.member;
  return (
    <ButtonLink variant={variant} to={member ? '/home' : '/auth?tab=signup'}>
      {member ? t('hero.continue') : t('hero.register')}
    </ButtonLink>
  );
}

export default function LandingPage() {
  const { t, i18n } = useTranslation('portal-public');
  const facts = useFacts();
  const { headline } = useShortWords(i18n.language);
  const title = headline?.text ?? t('hero.title');
  usePageTitle(title);

  return (
    <>
      <Toran />
      <div className={styles.hero}>
        <div className={styles.invitation}>
          <p className={styles.eyebrow}>{t('hero.eyebrow')}</p>
          <h1 lang={headline?.language ?? i18n.language}>{title}</h1>
          <Ornament />
          <p className={styles.lead}>{t('hero.lead')}</p>
          <JoinButton />
          <ButtonLink variant="secondary" to="/how-many">
            {t('hero.howMany')}
          </ButtonLink>
          <p className={styles.note}>{t('hero.note', facts)}</p>
        </div>
        <Garlands className={styles.art} />
      </div>

      <Section title={t('features.title')} ground="surface">
        <ul className={styles.features}>
          {FEATURES.map((feature) => (
            <li key={feature.name}>
              <span>
                <feature.Icon />
              </span>
              <h3>{t(`features.name.${feature.name}`)}</h3>
              <p>{t(`features.text.${feature.name}`)}</p>
            </li>
          ))}
        </ul>
      </Section>

      <Section title={t('steps.title')}>
        <div className={styles.joining}>
          <ol className={styles.steps}>
            {STEPS.map((step) => (
              <li key={step}>
                <h3>{t(`steps.name.${step}`)}</h3>
                <p>{t(`steps.text.${step}`)}</p>
              </li>
            ))}
          </ol>
          <div className={styles.price}>
            <h3>{t('price.title', facts)}</h3>
            <p>
              <strong>{t('price.amount', facts)}</strong> {t('price.period', facts)}
            </p>
            <ul>
              {INCLUDED.map((item) => (
                <li key={item}>
                  <Check /> {t(`price.included.${item}`)}
                </li>
              ))}
            </ul>
            <JoinButton variant="accent" />
          </div>
        </div>
      </Section>

      <SafetyAdvice />

      <Section title={t('mission.title')}>
        <p className={styles.mission}>{t('mission.text', facts)}</p>
        {/* A plain link, so that the stories are there when the browser scrolls to them. */}
        <p className={styles.mission} data-needs={facts.hasStories}>
          <a href="/about#stories">{t('stories')}</a>
        </p>
      </Section>
    </>
  );
}
