import { useTranslation } from 'react-i18next';
import type { BiodataChoices, OwnBiodata } from '#shared/contracts/records/biodata.ts';
import {
  BIODATA_LINES,
  BIODATA_SECTION_NAMES,
  BIODATA_SECTIONS,
  chosenFacts,
} from '#shared/profile/biodata.ts';
import { photoAtSize } from '#shared/domain/uploads.ts';
import { useFieldLabels } from '#shared/ui/profile/use-field-labels.ts';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import styles from './biodata.module.css';
import { Fold } from './fold.tsx';
import type { ChangeChoices } from './use-saved-choices.ts';

interface LinesFoldProps {
  biodata: OwnBiodata;
  choices: BiodataChoices;
  photo: string | null;
  change: ChangeChoices;
}

export function LinesFold({ biodata, choices, photo, change }: LinesFoldProps) {
  const { t } = useTranslation(['portal-biodata', 'biodata-sheet', 'fields']);
  const labelOf = useFieldLabels('biodata');
  const available = chosenFacts(biodata.facts, BIODATA_LINES, choices.wordings?.[choices.language]);

  const photos = biodata.photos.map((value, index) => ({
    value,
    label: (
      <img
        className={styles.thumb}
        src={photoAtSize(value, 'thumb')}
        alt={t('lines.photoNumber', { number: index + 1 })}
      />
    ),
  }));

  const toggle = ({ value, checked }: HTMLInputElement) =>
    change({
      lines: BIODATA_LINES.filter((line) =>
        line === value ? checked : choices.lines.includes(line),
      ),
    });

  return (
    <Fold title={t('lines.title')} lead={t('lines.lead')}>
      <ChoiceGroup
        label={t('biodata-sheet:photo')}
        hint={t('lines.photoHint')}
        options={[...photos, { value: '', label: t('lines.noPhoto') }]}
        value={photo ?? ''}
        onChange={({ target }) => change({ showPhoto: target.value !== '', photo: target.value })}
      />
      {BIODATA_SECTION_NAMES.map((section) => {
        const options = BIODATA_SECTIONS[section]
          .filter((line) => available[line])
          .map((value) => ({ value, label: labelOf(value) }));
        if (options.length === 0) return null;
        return (
          <ChoiceGroup
            key={section}
            multiple
            label={t(`biodata-sheet:section.${section}`)}
            hint={section === 'contact' ? t('lines.contactHint') : undefined}
            options={options}
            value={choices.lines}
            onChange={({ target }) => toggle(target)}
          />
        );
      })}
    </Fold>
  );
}
