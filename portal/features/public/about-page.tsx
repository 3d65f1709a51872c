import { useTranslation } from 'react-i18next';
import { Page } from '#portal/common/page.tsx';
import { useFacts } from '#portal/common/use-site.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { OwnParagraphs, StoryCard } from '#shared/ui/own-words.tsx';
import { Garlands } from './garlands.tsx';
import styles from './reading.module.css';
import { useLongWords } from './use-long-words.tsx';

function BuiltInText() {
  const { t } = useTranslation(['portal-bureau', 'portal-public']);
  const facts = useFacts();
  return (
    <>
      <h2>{t('portal-public:mission.title')}</h2>
      <p>{t('portal-public:mission.text', facts)}</p>
      <h2>{t('about.checkTitle')}</h2>
      <p>{t('about.check')}</p>
      <h2>{t('about.familyTitle')}</h2>
      <p>{t('about.family', facts)}</p>
    </>
  );
}

export default function AboutPage() {
  const { t } = useTranslation(['portal-bureau', 'portal-public']);
  const { name, legalName } = useFacts();
  const { words, waiting } = useLongWords();
  return (
    <Page title={t('about.title')} lead={t('about.lead', { name, legalName })} width="wide">
      <div className={styles.illustrated}>
        <div className={styles.prose}>
          {waiting || (words?.about ? <OwnParagraphs {...words.about} /> : <BuiltInText />)}
          <ButtonLink to="/contact" variant="secondary">
            {t('contact.title')}
          </ButtonLink>
        </div>
        <Garlands />
      </div>
      {words && words.stories.length > 0 && (
        <section id="stories" className={styles.stories}>
          <h2>{t('portal-public:stories')}</h2>
          {words.stories.map(({ id, ...story }) => (
            <StoryCard key={id} {...story} />
          ))}
        </section>
      )}
    </Page>
  );
}
