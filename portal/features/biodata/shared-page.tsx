import { Link2Off } from 'lucide-react';
import { Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { Page } from '#portal/common/page.tsx';
import { CallError } from '#shared/contracts/client.ts';
import type { BiodataSheet } from '#shared/contracts/records/biodata.ts';
import { BIODATA_SECTION_NAMES } from '#shared/profile/biodata.ts';
import { formatDayOf } from '#shared/domain/format.ts';
import { Card } from '#shared/ui/card.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { currentLanguage } from '#shared/ui/texts.ts';
import { usePost } from '#shared/ui/use-call.ts';
import styles from './biodata.module.css';
import { OwnSheet } from './own-sheet.tsx';
import { PrintButton } from './print-button.tsx';
import { Lines } from '#shared/ui/biodata/lines.tsx';
import { useSheetTexts } from '#shared/ui/biodata/use-sheet-texts.ts';

/** For a phone, on which a whole page is too small to read. A screen reader has read the page. */
function LargeText({ sheet }: { sheet: BiodataSheet }) {
  const { sectionOf } = useSheetTexts(sheet.language);
  const sections = BIODATA_SECTION_NAMES.map((name) => sectionOf(sheet, name));
  return (
    <div className={styles.largeText} lang={sheet.language} aria-hidden="true">
      {sections.map(
        ({ title, rows }) =>
          rows.length > 0 && (
            <Card key={title}>
              <h2>{title}</h2>
              <Lines rows={rows} />
            </Card>
          ),
      )}
    </div>
  );
}

export default function SharedBiodataPage() {
  const { t } = useTranslation(['portal-biodata', 'biodata-sheet', 'fields', 'choices']);
  // A link that was pasted into a sentence may bring its full stop along.
  const token = /^#(\w+)/.exec(useLocation().hash)?.[1];
  const { data, error, mutate } = usePost('/biodata/open', token ? { token } : null, {
    revalidateOnFocus: false,
    revalidateOnReconnect: false,
  });

  if (!token || (error instanceof CallError && [400, 404].includes(error.status))) {
    return (
      <Page title={t('shared.title')}>
        <EmptyState icon={<Link2Off />} title={t('shared.goneTitle')}>
          {t('shared.goneText')}
        </EmptyState>
      </Page>
    );
  }
  if (!data) {
    return (
      <Page title={t('shared.title')}>
        <LoadingOrError error={error} onRetry={mutate} />
      </Page>
    );
  }

  const { sheet, registeredName, expiresAt } = data;
  const date = formatDayOf(expiresAt, currentLanguage());
  const profile = t('shared.profile', { number: sheet.profileNumber });
  return (
    <Page
      title={t('shared.title')}
      lead={registeredName ? `${registeredName} · ${profile}` : profile}
      actions={<PrintButton name={sheet.facts.fullName} />}
    >
      <OwnSheet sheet={sheet} />
      <Suspense>
        <LargeText sheet={sheet} />
      </Suspense>
      <Notice>{t('shared.note', { date })}</Notice>
    </Page>
  );
}
