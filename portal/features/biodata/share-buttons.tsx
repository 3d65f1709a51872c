import { FileText, Image } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { BiodataSheet } from '#shared/contracts/records/biodata.ts';
import { useSheetTexts } from '#shared/ui/biodata/use-sheet-texts.ts';
import { Button } from '#shared/ui/button.tsx';
import { ShareDialog } from './share-dialog.tsx';
import { canShare, type Format } from './sheet-file.ts';

const BUTTONS = [
  { format: 'picture', icon: <Image /> },
  { format: 'pdf', icon: <FileText /> },
] as const;

/** It waits for the sheet's texts as the sheet does, so there is always a page to draw. */
export function ShareButtons({ sheet }: { sheet: BiodataSheet }) {
  const { t } = useTranslation('portal-biodata');
  const { title, sectionOf } = useSheetTexts(sheet.language);
  const [chosen, setChosen] = useState<Format>();

  return (
    <>
      {BUTTONS.map(({ format, icon }) => (
        <Button key={format} icon={icon} onClick={() => setChosen(format)}>
          {t(`file.${canShare(format) ? 'share' : 'download'}.${format}`)}
        </Button>
      ))}

      {chosen && (
        <ShareDialog
          format={chosen}
          name={`${title} ${sheet.facts.fullName ?? sheet.profileNumber}`}
          hasContacts={sectionOf(sheet, 'contact').rows.length > 0}
          onClose={() => setChosen(undefined)}
        />
      )}
    </>
  );
}
