import { createContext, type ReactNode } from 'react';
import type { Field } from '#shared/profile/fields.ts';

export type NoteOn = (
  field: Field,
  value: string | null,
  setValue: (value: string | null) => void,
) => ReactNode;

/** Lets a page add a note under any input of a details form. */
export const FieldNote = createContext<NoteOn | undefined>(undefined);
