import { useTranslation } from 'react-i18next';
import type { BiodataChoices } from '#shared/contracts/records/biodata.ts';
import {
  ADDED_LINES,
  WORDED_FACTS,
  WORDING_LENGTHS,
  wordingOf,
  type BiodataFacts,
  type WordedFact,
} from '#shared/profile/biodata.ts';
import { cleanText } from '#shared/domain/input/clean.ts';
import { fieldLabel } from '#shared/profile/labels.ts';
import { TextArea, TextField } from '#shared/ui/text-field.tsx';
import { Fold } from './fold.tsx';
import type { ChangeChoices } from './use-saved-choices.ts';

interface WordingFoldProps {
  facts: BiodataFacts;
  choices: BiodataChoices;
  change: ChangeChoices;
}

export function WordingFold({ facts, choices, change }: WordingFoldProps) {
  const { t } = useTranslation(['portal-biodata', 'fields']);
  const { language, lines, wordings } = choices;
  const own = wordings?.[language];

  function reword(fact: WordedFact, text: string) {
    const wording = cleanText(text) ? { original: facts[fact], text } : undefined;
    change({ wordings: { ...wordings, [language]: { ...own, [fact]: wording } } });
  }

  const added: readonly WordedFact[] = ADDED_LINES;
  const offered = WORDED_FACTS.filter(
    (fact) => fact === 'fullName' || added.includes(fact) || (facts[fact] && lines.includes(fact)),
  );

  return (
    <Fold title={t('wording.title')} lead={t('wording.lead')}>
      <p>{t('wording.help', { language: t(`language.${language}`) })}</p>
      {offered.map((fact) => {
        const Input = WORDING_LENGTHS[fact] > 200 ? TextArea : TextField;
        return (
          <Input
            key={fact}
            lang={language}
            label={fieldLabel(t, fact, 'biodata')}
            placeholder={facts[fact]}
            maxLength={WORDING_LENGTHS[fact]}
            value={wordingOf(fact, facts, own) ?? ''}
            onChange={({ target }: { target: { value: string } }) => reword(fact, target.value)}
          />
        );
      })}
    </Fold>
  );
}
