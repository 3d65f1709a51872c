import { useTranslation } from 'react-i18next';
import { sendFile } from '#console/renderer/common/send-file.ts';
import { ReadingSummary } from '#console/renderer/entities/counter/reading-summary.tsx';
import { Section } from '#console/renderer/entities/counter/section.tsx';
import type { Papers } from '#console/renderer/entities/counter/use-papers.ts';
import type { PersonFormState } from '#console/renderer/entities/counter/use-person-form.ts';
import { Button } from '#shared/ui/button.tsx';
import { BiodataPicker } from '#shared/ui/reading/biodata-picker.tsx';
import { useGet } from '#shared/ui/use-call.ts';
import type { Biodata } from './use-biodata.ts';

interface BiodataSectionProps {
  biodata: Biodata;
  form: PersonFormState;
  papers: Papers;
  /** While a save is under way or in doubt, nothing may change the form. */
  locked: boolean;
}

export function BiodataSection({ biodata, form, papers, locked }: BiodataSectionProps) {
  const { t } = useTranslation(['console-counter', 'reading']);
  const { data: site } = useGet('/site', {}, { revalidateIfStale: false });
  const { findings, portrait } = biodata;
  if (!findings) {
    return (
      <Section title={t('reading:offer')}>
        <BiodataPicker
          // Starting afresh gives up a reading that has not come back.
          key={String(locked)}
          draft={`${biodata.draft} text`}
          demo={site?.demo ?? false}
          sendFile={(file, signal) => sendFile('/biodata/read', file, {}, signal)}
          onRead={(read) => biodata.fill(form, read)}
        />
      </Section>
    );
  }
  return (
    <Section title={t('biodata.title')}>
      <p role="status">{t('biodata.filled')}</p>
      <ReadingSummary {...{ form, findings, portrait, papers }} />
      <div>
        <Button variant="secondary" size="small" onClick={() => biodata.takeOut(form)}>
          {t('biodata.takeOut')}
        </Button>
      </div>
    </Section>
  );
}
