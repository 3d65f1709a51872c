import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Output } from '#shared/contracts/table.ts';
import { Button } from '#shared/ui/button.tsx';
import { Dialog, DialogActions } from '#shared/ui/dialog.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { formatCount } from '#console/renderer/common/format.ts';
import type { SelectionProps } from '#console/renderer/entities/selection/selection-props.ts';
import { NoticeForm } from './notice-form.tsx';
import { UnreachedAfter } from './unreached.tsx';

export function NotifyDialog({ selection, count, onClose }: SelectionProps) {
  const { t } = useTranslation(['console-notices', 'ui']);
  const [sent, setSent] = useState<Output<'/admin/notices/send'>>();
  const title = t('toSelection', { total: formatCount(count) });
  return (
    <Dialog open wide={!sent} {...{ title, onClose }}>
      {sent ? (
        <>
          <Notice tone="success">{t('reaches', { total: formatCount(sent.members) })}</Notice>
          <UnreachedAfter {...sent} onLeave={onClose} />
          <DialogActions>
            <Button onClick={onClose}>{t('ui:close')}</Button>
          </DialogActions>
        </>
      ) : (
        <NoticeForm kind="other" to={selection} onSent={setSent} />
      )}
    </Dialog>
  );
}
