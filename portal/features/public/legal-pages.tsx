import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '#portal/common/page.tsx';
import { useFacts } from '#portal/common/use-site.ts';
import { OwnParagraphs } from '#shared/ui/own-words.tsx';
import { ContactDetails } from './contact-details.tsx';
import styles from './reading.module.css';
import { useLongWords } from './use-long-words.tsx';

interface LegalPageProps {
  title: string;
  lead: string;
  /** Each line of a clause's text is a paragraph. */
  clauses: { title: string; text: string }[];
  children?: ReactNode;
}

function LegalPage({ title, lead, clauses, children }: LegalPageProps) {
  const { t } = useTranslation('portal-legal');
  return (
    <Page title={title} lead={lead}>
      <div className={styles.prose}>
        {children}
        {clauses.flatMap((clause) => [
          <h2 key={clause.title}>{clause.title}</h2>,
          ...clause.text.split('\n').map((line) => <p key={line}>{line}</p>),
        ])}
        <h2>{t('questions')}</h2>
      </div>
      <ContactDetails />
    </Page>
  );
}

const TERMS = [
  'eligibility',
  'purpose',
  'account',
  'review',
  'conduct',
  'complaints',
  'fee',
  'ending',
  'liability',
  'disputes',
] as const;

export function TermsPage() {
  const { t } = useTranslation('portal-legal');
  const facts = useFacts();
  const clauses = TERMS.map((name) => ({
    title: t(`terms.heading.${name}`),
    text: t(`terms.text.${name}`, facts),
  }));
  return <LegalPage title={t('terms.title')} lead={t('terms.lead', facts)} clauses={clauses} />;
}

const PRIVACY = [
  'collected',
  'uses',
  'document',
  'members',
  'messages',
  'sharing',
  'security',
  'cookies',
  'rights',
  'retention',
  'changes',
] as const;

export function PrivacyPage() {
  const { t } = useTranslation('portal-legal');
  const facts = useFacts();
  const clauses = PRIVACY.map((name) => ({
    title: t(`privacy.heading.${name}`),
    text: t(`privacy.text.${name}`, facts),
  }));
  return <LegalPage title={t('privacy.title')} lead={t('privacy.lead', facts)} clauses={clauses} />;
}

const REFUND = ['final', 'cancelling', 'exceptions', 'how', 'failed'] as const;

export function RefundPage() {
  const { t } = useTranslation('portal-legal');
  const facts = useFacts();
  const { words, waiting } = useLongWords();
  // No built-in clause stands beside the owners' policy, which it might contradict.
  const clauses = (words && !words.refund ? REFUND : []).map((name) => ({
    title: t(`refund.heading.${name}`),
    text: t(`refund.text.${name}`, facts),
  }));
  return (
    <LegalPage title={t('refund.title')} lead={t('refund.lead', facts)} clauses={clauses}>
      {waiting}
      {words?.refund && <OwnParagraphs {...words.refund} />}
    </LegalPage>
  );
}
