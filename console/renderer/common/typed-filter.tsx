import { useState, type ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import { cleanText } from '#shared/domain/input/clean.ts';
import { accept, type Parsed, type Problem } from '#shared/domain/input/parsed.ts';
import { TextField } from '#shared/ui/text-field.tsx';

type TypedFilterProps = Omit<ComponentProps<typeof TextField>, 'value' | 'onChange'> & {
  value: string;
  /** Gets what `parse` made of the text, or '' for an emptied field. */
  onChange: (value: string) => void;
  parse?: (typed: string) => Parsed<string>;
};

/** Applies on Enter or on leaving the field. What it cannot read stays, with the cause. */
export function TypedFilter({ value, onChange, parse = accept, ...field }: TypedFilterProps) {
  const { t } = useTranslation('validation');
  const [draft, setDraft] = useState<{ over: string; text: string; problem?: Problem }>();
  if (draft && draft.over !== value) setDraft(undefined);

  function apply() {
    if (!draft) return;
    const typed = cleanText(draft.text);
    const parsed = typed === '' ? accept('') : parse(typed);
    if (!parsed.ok) return setDraft({ ...draft, problem: parsed.problem });
    setDraft(undefined);
    if (typed !== value) onChange(parsed.value);
  }

  return (
    <TextField
      autoComplete="off"
      maxLength={80}
      {...field}
      value={draft?.text ?? value}
      error={draft?.problem ? t(draft.problem) : field.error}
      onChange={(event) => setDraft({ over: value, text: event.target.value })}
      onBlur={apply}
      onKeyDown={(event) => event.key === 'Enter' && apply()}
    />
  );
}
