import { useState } from 'react';
import type { Parsed } from '#shared/domain/input/parsed.ts';
import { filtersAmong, type FilterName, type Filters } from './filters.ts';

interface Typing {
  /** What is in the filter's text boxes. */
  boxes: string[];
  /** The filter's values, if that text is taken as it stands. */
  reading: Parsed<string[]>;
  faultShown?: boolean;
}

export type FilterForm = ReturnType<typeof useFilterForm>;

/** The filters that are `chosen`, and over them whatever is typed and not yet picked. */
export function useFilterForm(chosen: Filters, onChoose: (change: Filters) => void) {
  const [typing, setTyping] = useState<Partial<Record<FilterName, Typing>>>({});

  const typed: Filters = {};
  const faulty: typeof typing = {};
  for (const name of filtersAmong(Object.keys(typing))) {
    const entry = typing[name];
    if (entry?.reading.ok) typed[name] = entry.reading.value;
    else if (entry) faulty[name] = { ...entry, faultShown: true };
  }

  return {
    /** What the form says now, or nothing while some text cannot be read. */
    filters: Object.keys(faulty).length > 0 ? undefined : { ...chosen, ...typed },

    /** Chooses all the text that can be read, and points out the rest. */
    settle() {
      setTyping(faulty);
      if (Object.keys(typed).length > 0) onChoose(typed);
    },

    field(name: FilterName) {
      const { boxes, reading, faultShown } = typing[name] ?? {};
      return {
        values: chosen[name] ?? [],
        boxes,
        fault: faultShown && reading && !reading.ok ? reading.problem : undefined,
        choose: (values: string[]) => {
          setTyping((all) => ({ ...all, [name]: undefined }));
          onChoose({ [name]: values });
        },
        type: (entry: Typing) => setTyping((all) => ({ ...all, [name]: entry })),
      };
    },
  };
}

export type FilterField = ReturnType<FilterForm['field']>;
