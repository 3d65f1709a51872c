import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { ListMembersDialog } from '#console/renderer/entities/selection/list-members-dialog.tsx';

interface ImportActionsProps {
  importId: string;
  count: number;
  size?: 'small';
}

/** What an owner does next with an import's people. */
export function ImportActions({ importId, count, size }: ImportActionsProps) {
  const { t } = useTranslation('console-import');
  const [listing, setListing] = useState(false);
  return (
    <>
      <Button variant="secondary" size={size} onClick={() => setListing(true)}>
        {t('next.list')}
      </Button>
      <ButtonLink variant="ghost" size={size} to={`/admin/members?fromImport=${importId}`}>
        {t('next.see')}
      </ButtonLink>
      {listing && (
        <ListMembersDialog
          selection={{ filters: { fromImport: importId } }}
          count={count}
          onClose={() => setListing(false)}
        />
      )}
    </>
  );
}
