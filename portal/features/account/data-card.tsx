import { Download } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { DialogForm } from '#portal/common/dialog-form.tsx';
import { SectionHeading } from '#portal/common/page-parts.tsx';
import { body } from '#shared/contracts/schema/input.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { download, fetchFile } from '#shared/ui/download.ts';
import { toast } from '#shared/ui/toast.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { ProofField } from './proof-field.tsx';
import { NO_PROOF, useProofRules } from './proof-rules.ts';
import { Row, Rows } from './rows.tsx';

const PAGES = ['consents', 'notices', 'complaint'] as const;

export function DataCard() {
  const { t } = useTranslation('portal-account');
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);

  return (
    <Card>
      <SectionHeading title={t('data.title')} />
      <Rows>
        <Row title={t('data.download')} detail={t('data.downloadText')}>
          <Button
            variant="secondary"
            size="small"
            icon={<Download />}
            onClick={() => setAsking(true)}
          >
            {t('data.start')}
          </Button>
        </Row>
        {PAGES.map((page) => (
          <Row
            key={page}
            title={<Link to={`/${page}`}>{t(`data.page.${page}`)}</Link>}
            detail={t(`data.about.${page}`)}
          />
        ))}
      </Rows>
      <Dialog open={asking} title={t('data.download')} onClose={close}>
        <DownloadForm onClose={close} />
      </Dialog>
    </Card>
  );
}

function DownloadForm({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation('portal-account');
  const form = useCheckedForm(body(useProofRules()), { defaultValues: NO_PROOF });
  const submit = form.submit(async (input) => {
    const file = await fetchFile('/user/downloadData', input);
    download(file.name, file);
    onClose();
    toast.success(t('data.done'));
  });

  return (
    <DialogForm form={form} onSubmit={submit} submitLabel={t('data.start')} onCancel={onClose}>
      <p>{t('data.careful')}</p>
      <ProofField isFirst field={form.field} />
    </DialogForm>
  );
}
