import { useSite } from '#portal/common/use-site.ts';
import type { BiodataSheet } from '#shared/contracts/records/biodata.ts';
import { Preview } from '#shared/ui/biodata/preview.tsx';
import { Sheet } from '#shared/ui/biodata/sheet.tsx';

/** The very page that will be printed. */
export function OwnSheet({ sheet }: { sheet: BiodataSheet }) {
  return (
    <Preview printed>
      <Sheet sheet={sheet} site={useSite().name} />
    </Preview>
  );
}
