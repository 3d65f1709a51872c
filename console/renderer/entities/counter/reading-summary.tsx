import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { formatMobile } from '#shared/domain/phone.ts';
import { FIELDS } from '#shared/profile/fields.ts';
import { Button } from '#shared/ui/button.tsx';
import { Checkbox } from '#shared/ui/checkbox.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { fieldPath, withChanges } from '#shared/ui/profile/form-values.ts';
import {
  answersAsTyped,
  isSameAnswer,
  typedIn,
  type Findings,
} from '#shared/ui/reading/read-values.ts';
import { UnreadLines } from '#shared/ui/reading/unread-lines.tsx';
import { currentLanguage } from '#shared/ui/texts.ts';
import styles from './counter.module.css';
import { portraitAmong, unsentPortrait, type Papers } from './use-papers.ts';
import type { PersonFormState } from './use-person-form.ts';

interface ReadingSummaryProps {
  form: PersonFormState;
  findings: Findings;
  portrait?: string | null;
  papers: Papers;
}

function Portrait({ address, papers }: { address: string; papers: Papers }) {
  const { t } = useTranslation('reading');
  const chosen = portraitAmong(papers.files);
  return (
    <div className={styles.photos}>
      <img src={address} alt={t('portrait.title')} />
      <Checkbox
        label={t('portrait.use')}
        checked={chosen !== undefined}
        onChange={() => (chosen ? papers.remove(chosen) : papers.add(unsentPortrait(address)))}
      />
    </div>
  );
}

/** What in a biodata needs the clerk's eye. Each value's button leads to its input. */
export function ReadingSummary({ form, findings, portrait, papers }: ReadingSummaryProps) {
  const { t } = useTranslation(['reading', 'console-counter', 'fields']);
  const { details, particulars } = form;
  // As the form opened, since a list that followed the typing would move the inputs below it.
  const [typed] = useState(() => withChanges(details.getValues()));
  const read = answersAsTyped(findings.userDetails, currentLanguage());
  const differing = FIELDS.filter((field) => {
    const found = typedIn(read, field);
    return found !== undefined && !isSameAnswer(field, found, typedIn(typed, field));
  });
  const unsure = FIELDS.filter(
    (field) => findings.unsure.includes(fieldPath(field)) && !differing.includes(field),
  );
  const unsurePhones = findings.unsure.includes('mobileNumbers') ? findings.mobileNumbers : [];

  const buttonsTo = (fields: typeof unsure) =>
    fields.map((field) => (
      <Button
        key={field.name}
        variant="secondary"
        size="small"
        onClick={() => details.setFocus(fieldPath(field))}
      >
        {t(`fields:${field.name}`)}
      </Button>
    ));

  return (
    <>
      {unsure.length + unsurePhones.length > 0 && (
        <Notice tone="warning" title={t('console-counter:biodata.unsure')}>
          <div className={styles.row}>
            {unsurePhones.length > 0 && (
              <Button
                variant="secondary"
                size="small"
                onClick={() => particulars.setFocus('phones.0')}
              >
                {unsurePhones.map(formatMobile).join(', ')}
              </Button>
            )}
            {buttonsTo(unsure)}
          </div>
        </Notice>
      )}
      {findings.unread.length > 0 && (
        <div>
          <strong>{t('unread')}</strong>
          <UnreadLines lines={findings.unread} />
        </div>
      )}
      {portrait && <Portrait address={portrait} papers={papers} />}
      {differing.length > 0 && (
        <Notice title={t('console-counter:biodata.differs')}>
          <div className={styles.row}>{buttonsTo(differing)}</div>
        </Notice>
      )}
    </>
  );
}
