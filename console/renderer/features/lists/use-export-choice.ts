import { useState } from 'react';
import type { ExportColumn } from '#shared/profile/export-columns.ts';
import { useStaff } from '#console/renderer/common/use-staff.ts';

export const FORMATS = ['xlsx', 'csv'] as const;

interface ExportChoice {
  format: (typeof FORMATS)[number];
  columns: ExportColumn[];
}

function stored(key: string): ExportChoice | null {
  try {
    return JSON.parse(localStorage.getItem(key) ?? 'null') as ExportChoice | null;
  } catch {
    return null;
  }
}

/** The columns on screen, or what this person last exported from a list that showed just those. */
export function useExportChoice(onScreen: ExportColumn[]) {
  const key = `sobat_export:${useStaff().id}:${onScreen.join('.')}`;
  const [choice, setChoice] = useState(
    () => stored(key) ?? { format: FORMATS[0], columns: onScreen },
  );

  function remember() {
    try {
      localStorage.setItem(key, JSON.stringify(choice));
    } catch {
      // With storage switched off, each export starts from the screen.
    }
  }
  const change = (part: Partial<ExportChoice>) => setChoice({ ...choice, ...part });
  return { ...choice, change, remember };
}
