import type { KeyedMutator } from 'swr';
import { Suspense, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '#portal/common/action-button.tsx';
import { Page } from '#portal/common/page.tsx';
import { useMember } from '#portal/entities/member/use-member.ts';
import type { OwnBiodata } from '#shared/contracts/records/biodata.ts';
import { chosenFacts, chosenPhoto } from '#shared/profile/biodata.ts';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { failureMessage } from '#shared/ui/failure.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { toast } from '#shared/ui/toast.ts';
import { useGet } from '#shared/ui/use-call.ts';
import styles from './biodata.module.css';
import { ChoiceCollisions } from './choice-collisions.tsx';
import { LinesFold } from './lines-fold.tsx';
import { LinksCard } from './links-card.tsx';
import { LookCard } from './look-card.tsx';
import { OwnSheet } from './own-sheet.tsx';
import { PrintButton } from './print-button.tsx';
import { ShareButtons } from './share-buttons.tsx';
import { useSavedChoices } from './use-saved-choices.ts';
import { WordingFold } from './wording-fold.tsx';

interface EditorProps {
  biodata: OwnBiodata;
  mutate: KeyedMutator<OwnBiodata>;
}

function Editor({ biodata, mutate }: EditorProps) {
  const { t } = useTranslation(['portal-biodata', 'ui']);
  const { profileNumber } = useMember();
  const { choices, change, save, failure, isSaved, ...collided } = useSavedChoices(
    biodata.choices,
    mutate,
  );
  const { design, language, invocation, ownInvocation = null } = choices;
  const facts = chosenFacts(biodata.facts, choices.lines, choices.wordings?.[language]);
  const photo = chosenPhoto(biodata.photos, choices);
  const sheet = { design, language, invocation, ownInvocation, photo, profileNumber, facts };
  // On a phone, the notice below may be far from the choice that was just made.
  useEffect(() => {
    if (failure) toast.error(t('notSaved'), { id: 'biodata' });
  }, [failure, t]);
  const retry = (
    <ActionButton variant="secondary" size="small" action={save}>
      {t('ui:retry')}
    </ActionButton>
  );

  return (
    <div className={styles.editor}>
      <div className={styles.look}>
        <LookCard choices={choices} change={change} />
      </div>
      <div className={styles.paper}>
        <OwnSheet sheet={sheet} />
        <div className={styles.outputs}>
          <Suspense>
            <ShareButtons sheet={sheet} />
          </Suspense>
          <PrintButton name={facts.fullName} />
        </div>
        <p role="status">{failure ? null : t(isSaved ? 'saved' : 'saving')}</p>
      </div>
      <div className={styles.stack}>
        <ChoiceCollisions biodata={biodata} {...collided} />
        {failure !== undefined && collided.collisions.length === 0 && (
          <Notice tone="danger" title={t('notSaved')} action={retry}>
            {failureMessage(failure)}
          </Notice>
        )}
        <LinesFold biodata={biodata} choices={choices} photo={photo} change={change} />
        <WordingFold facts={biodata.facts} choices={choices} change={change} />
        <LinksCard biodata={biodata} name={facts.fullName ?? ''} saveChoices={save} />
      </div>
    </div>
  );
}

export default function BiodataPage() {
  const { t } = useTranslation(['portal-biodata', 'biodata-sheet', 'fields', 'choices']);
  const { data, error, mutate } = useGet('/user/biodata', {}, { dedupingInterval: 0 });

  return (
    <Page width="wide" title={t('title')} lead={t('lead')}>
      {data && <Editor biodata={data} mutate={mutate} />}
      {!data && <LoadingOrError error={error} onRetry={mutate} />}
    </Page>
  );
}
