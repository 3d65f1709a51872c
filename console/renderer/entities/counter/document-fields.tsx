import { X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { DOCUMENT_TYPES } from '#shared/domain/uploads.ts';
import { IconButton } from '#shared/ui/button.tsx';
import { Checkbox } from '#shared/ui/checkbox.tsx';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { failedWith } from '#shared/ui/failure.ts';
import { PasswordField } from '#shared/ui/text-field.tsx';
import { AddFile } from '#console/renderer/entities/counter/add-file.tsx';
import styles from '#console/renderer/entities/counter/counter.module.css';
import { Section } from './section.tsx';
import type { Papers, PapersProps } from './use-papers.ts';

function Side({ slot, papers }: { slot: 'front' | 'back'; papers: Papers }) {
  const { t } = useTranslation(['console-counter', 'ui']);
  const file = papers.files.find((each) => each.slot === slot);
  return (
    <div className={styles.row} role="group" aria-label={t(`slot.${slot}`)}>
      <span>{t(`slot.${slot}`)}:</span>
      {file ? (
        <>
          <strong>{file.name}</strong>
          <IconButton
            size="small"
            label={t('ui:removeItem', { item: file.name })}
            icon={<X />}
            onClick={() => papers.remove(file)}
          />
        </>
      ) : (
        <AddFile slot={slot} onAdd={papers.add} />
      )}
    </div>
  );
}

export function DocumentFields({ member, papers }: PapersProps) {
  const { t } = useTranslation(['console-counter', 'review']);
  const { choices, documentType, files } = papers;
  const wasSeen = Boolean(documentType) && member?.documentSeen === documentType;
  const stored = member?.documentErased ? undefined : member?.photoDetails?.documentType;
  const hasSide = stored === documentType || files.some(({ slot }) => slot !== 'photo');
  const isLocked = files.some(({ failure }) => failedWith(failure, 'FILE_PASSWORD_NEEDED'));

  return (
    <Section title={t('document.title')}>
      <ChoiceGroup
        label={t('document.kind')}
        hint={t('document.hint')}
        options={DOCUMENT_TYPES.map((value) => ({
          value,
          label: t(`review:documentType.${value}`),
        }))}
        value={documentType ?? ''}
        onChange={({ target }) =>
          papers.choose({ documentType: DOCUMENT_TYPES.find((type) => type === target.value) })
        }
      />
      {documentType && (
        <>
          <Checkbox
            label={wasSeen ? t('document.wasSeen') : t('document.seen')}
            checked={wasSeen || Boolean(choices.seen)}
            disabled={wasSeen}
            onChange={({ target }) => papers.choose({ seen: target.checked })}
          />
          <p className={styles.aside}>
            {stored ? t('document.stored') : t('document.orUpload')}{' '}
            {member?.status === 'ACTIVE' && t('document.reviewedAgain')}
          </p>
          <Side slot="front" papers={papers} />
          {hasSide && <Side slot="back" papers={papers} />}
        </>
      )}
      {isLocked && (
        <PasswordField
          label={t('document.password')}
          autoComplete="off"
          value={choices.password ?? ''}
          onChange={({ target }) => papers.choose({ password: target.value })}
        />
      )}
    </Section>
  );
}
