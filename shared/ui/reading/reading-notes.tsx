import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../button.tsx';
import { FieldNote, type NoteOn } from '../profile/field-note.ts';
import { fieldPath } from '../profile/form-values.ts';
import { useDetailSections } from '../profile/use-detail-sections.ts';
import { currentLanguage } from '../texts.ts';
import { answersAsTyped, isSameAnswer, sourceOf, typedIn, type Findings } from './read-values.ts';
import { SourceNote } from './source-note.tsx';

interface ReadingNotesProps {
  findings: Findings | undefined;
  /** Gives a sure value its line too, for a screen with no room for the original. */
  everySource?: boolean;
  children: ReactNode;
}

/** Puts under each input inside it what the biodata says, where that is unsure or differs. */
export function ReadingNotes({ findings, everySource, children }: ReadingNotesProps) {
  const { t } = useTranslation('reading');
  const details = findings?.userDetails;
  const language = currentLanguage();
  const read = useMemo(() => answersAsTyped(details ?? {}, language), [details, language]);
  const rows = useDetailSections(details).flatMap((section) => section.rows);

  const noteOn: NoteOn = (field, value, setValue) => {
    if (!findings) return undefined;
    const path = fieldPath(field);
    const [line, unsure] = [sourceOf(findings, path), findings.unsure.includes(path)];
    const found = typedIn(read, field);
    if (isSameAnswer(field, value, found === undefined ? '' : found)) {
      return unsure || (everySource && line) ? <SourceNote {...{ line, unsure }} /> : undefined;
    }
    if (found === undefined) return line && <SourceNote line={line} />;
    return (
      <SourceNote line={line}>
        <Button variant="secondary" size="small" onClick={() => setValue(found)}>
          {t('useRead', { value: rows.find((row) => row.path === path)?.value })}
        </Button>
      </SourceNote>
    );
  };
  return <FieldNote value={noteOn}>{children}</FieldNote>;
}
