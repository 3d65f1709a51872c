import { lazy, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { formatCount } from '#console/renderer/common/format.ts';
import type { Selection } from '#shared/contracts/calls/directory.ts';
import type { PrintKind } from '#shared/domain/introductions.ts';
import { LANGUAGES, isLanguage, type Language } from '#shared/domain/languages.ts';
import { Dialog } from '#shared/ui/dialog.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { Spinner } from '#shared/ui/loading.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { withScriptTimeout } from '#shared/ui/script-timeout.ts';
import { SelectField } from '#shared/ui/select-field.tsx';
import { currentLanguage } from '#shared/ui/texts.ts';
import { usePost } from '#shared/ui/use-call.ts';
import styles from './print.module.css';

const Printout = lazy(() => withScriptTimeout(import('./printout.tsx')));

/** Each call is recorded, so none is made unasked. No earlier answer stands in for a new one. */
const ONCE = { revalidateOnFocus: false, revalidateOnReconnect: false, dedupingInterval: 0 };

function LanguageField(props: { value: Language; onChange: (language: Language) => void }) {
  const { t } = useTranslation(['console-print', 'member-columns']);
  return (
    <SelectField
      label={t('language')}
      options={LANGUAGES.map((value) => ({ value, label: t(`member-columns:languages.${value}`) }))}
      value={props.value}
      onChange={({ target }) => isLanguage(target.value) && props.onChange(target.value)}
    />
  );
}

interface PrintDialogProps {
  selection: Selection;
  kind: PrintKind;
  /** The member who is to be given them. `introduce` runs before anything is printed or saved. */
  family?: { id: string; language: Language; introduce: () => Promise<unknown> };
  onClose: () => void;
}

export function PrintDialog({ selection, kind, family, onClose }: PrintDialogProps) {
  const { t } = useTranslation('console-print');
  const [language, setLanguage] = useState(family?.language ?? currentLanguage());
  const [part, setPart] = useState(0);
  const query = { ...selection, kind, part, language, userId: family?.id };
  const { data, error, isValidating, mutate } = usePost('/admin/biodatas', query, ONCE);
  const parts = data?.parts ?? part + 1;

  return (
    <Dialog open wide title={t(kind)} onClose={onClose}>
      <div className={styles.choices}>
        <LanguageField value={language} onChange={setLanguage} />
        {parts > 1 && (
          <SelectField
            label={t('part')}
            options={Array.from({ length: parts }, (_, index) => ({
              value: String(index),
              label: t('partOf', { part: index + 1, parts }),
            }))}
            value={part}
            onChange={({ target }) => setPart(Number(target.value))}
          />
        )}
      </div>
      {!data || error || isValidating ? (
        <LoadingOrError error={error} onRetry={mutate} />
      ) : (
        <Suspense fallback={<Spinner />}>
          {data.leftOut > 0 && (
            <Notice tone="warning" title={t('leftOut', { number: formatCount(data.leftOut) })}>
              {t('whyLeftOut')}
            </Notice>
          )}
          {data.sheets.length > 0 && (
            <Printout
              {...{ kind, language }}
              sheets={data.sheets}
              part={parts > 1 ? part + 1 : undefined}
              before={family?.introduce}
            />
          )}
        </Suspense>
      )}
    </Dialog>
  );
}

interface OwnBiodataDialogProps {
  member: { id: string; language: Language };
  onClose: () => void;
}

export function OwnBiodataDialog({ member, onClose }: OwnBiodataDialogProps) {
  const { t } = useTranslation('console-print');
  const [language, setLanguage] = useState(member.language);
  const query = { userId: member.id, language };
  const { data, error, isValidating, mutate } = usePost('/admin/user/biodata', query, ONCE);

  return (
    <Dialog open wide title={t('own')} onClose={onClose}>
      <div className={styles.choices}>
        <LanguageField value={language} onChange={setLanguage} />
      </div>
      {!data || error || isValidating ? (
        <LoadingOrError error={error} onRetry={mutate} />
      ) : (
        <Suspense fallback={<Spinner />}>
          {!data.mayBeShown && <Notice tone="warning">{t('ownFamilyOnly')}</Notice>}
          <Printout kind="biodatas" language={language} sheets={[data.sheet]} />
        </Suspense>
      )}
    </Dialog>
  );
}
