import { Printer } from 'lucide-react';
import { Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isLanguage, LANGUAGES } from '#shared/domain/languages.ts';
import { Button } from '#shared/ui/button.tsx';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { Dialog, DialogActions } from '#shared/ui/dialog.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { Spinner } from '#shared/ui/loading.tsx';
import { Printable, PrintButton } from '#shared/ui/receipt/printable-receipt.tsx';
import { useGet } from '#shared/ui/use-call.ts';
import { ConsentSheet, type Signer } from './consent-sheet.tsx';

function ConsentForm({ signer }: { signer: Signer }) {
  const { t } = useTranslation(['console-counter', 'member-columns']);
  const [language, setLanguage] = useState(signer.language);
  const { data: site, error, mutate } = useGet('/site', {});
  if (!site) return <LoadingOrError error={error} onRetry={mutate} />;
  return (
    <>
      <ChoiceGroup
        label={t('language')}
        options={LANGUAGES.map((value) => ({
          value,
          label: t(`member-columns:languages.${value}`),
        }))}
        value={language}
        onChange={({ target }) => isLanguage(target.value) && setLanguage(target.value)}
      />
      <Suspense key={language} fallback={<Spinner />}>
        <Printable>
          <ConsentSheet site={site} signer={{ ...signer, language }} />
        </Printable>
        <DialogActions>
          <PrintButton />
        </DialogActions>
      </Suspense>
    </>
  );
}

/** `signer` is asked at the press, so that a form can give what has been typed so far. */
export function ConsentFormButton({ signer }: { signer: () => Signer }) {
  const { t } = useTranslation('console-counter');
  const [shown, setShown] = useState<Signer>();
  return (
    <>
      <Button
        variant="secondary"
        size="small"
        icon={<Printer />}
        onClick={() => setShown(signer())}
      >
        {t('consent.print')}
      </Button>
      {shown && (
        <Dialog open wide title={t('consent.print')} onClose={() => setShown(undefined)}>
          <ConsentForm signer={shown} />
        </Dialog>
      )}
    </>
  );
}
