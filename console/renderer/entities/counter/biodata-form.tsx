import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { refreshMembers } from '#console/renderer/entities/member/refresh-members.ts';
import type { BiodataReading } from '#shared/contracts/records/biodata-reading.ts';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import { Notice } from '#shared/ui/notice.tsx';
import styles from './counter.module.css';
import { LeavingQuestion } from './leaving-question.tsx';
import { OriginalPane } from './original-pane.tsx';
import { Outcome } from './outcome.tsx';
import { PersonForm } from './person-form.tsx';
import { ReadingSummary } from './reading-summary.tsx';
import { Section } from './section.tsx';
import { unsentPortrait, usePapers } from './use-papers.ts';
import type { CreatePerson, InitialValues } from './use-person-form.ts';

interface BiodataFormProps {
  reading: BiodataReading;
  /** Names the draft of what the clerk types. */
  source: string;
  create: CreatePerson;
  /** Called once the consent, document and photos have been sent too. */
  onSaved: (member: MemberRecord) => void;
  takesFocus: boolean;
  saveLabel: string;
  notices?: ReactNode;
  /** Beside Save, until the person is saved. */
  actions?: ReactNode;
}

function initialValues(source: string, reading: BiodataReading): InitialValues {
  const { userDetails, mobileNumbers } = reading;
  const { addressDetails } = userDetails;
  // A form starts with a state already chosen, which this address may not be in.
  const address = addressDetails && { state: null, ...addressDetails };
  return { source, phones: mobileNumbers, details: { ...userDetails, addressDetails: address } };
}

/** Registers someone from a biodata that has been read, with its original beside the form. */
export function BiodataForm({ reading, source, onSaved, notices, ...props }: BiodataFormProps) {
  const { t } = useTranslation('console-counter');
  const { portrait } = reading;
  const [start, setStart] = useState<{ count: number; saved?: MemberRecord }>({ count: 0 });
  const [isPartlySaved, setPartlySaved] = useState(false);
  const member = start.saved;
  const papers = usePapers(member, () => (portrait ? [unsentPortrait(portrait)] : []));

  async function afterSave(saved: MemberRecord) {
    setStart({ count: start.count + 1, saved });
    if (await papers.send(saved.id, refreshMembers)) onSaved(saved);
    else setPartlySaved(true);
  }

  function clear() {
    papers.clear();
    setStart({ ...start, count: start.count + 1 });
  }

  return (
    <div className={styles.counter} data-with-original>
      <PersonForm
        key={start.count}
        {...props}
        {...{ member, papers }}
        opened={member}
        initial={member ? undefined : initialValues(source, reading)}
        findings={member ? undefined : reading}
        actions={!member && props.actions}
        outcome={
          member && papers.sending ? (
            <Notice>{t('outcome.sending')}</Notice>
          ) : (
            isPartlySaved && <Outcome papers={papers} />
          )
        }
        onSaved={afterSave}
        onClear={clear}
      >
        {(form) =>
          !member && (
            <Section title={t('biodata.title')}>
              {notices}
              <ReadingSummary findings={reading} {...{ form, portrait, papers }} />
            </Section>
          )
        }
      </PersonForm>
      <OriginalPane original={reading.original} />
      {papers.hasOwnUnsent && !papers.sending && <LeavingQuestion />}
    </div>
  );
}
