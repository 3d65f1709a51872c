import { Columns2, Globe, Link2, Printer, X } from 'lucide-react';
import { Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { PrintDialog } from '#console/renderer/entities/biodata/print-dialog.tsx';
import { SendLink } from '#console/renderer/entities/introduction/send-link.tsx';
import { formatDay } from '#console/renderer/common/format.ts';
import type {
  DeskFamily,
  DeskMatch,
  IntroductionLink,
} from '#shared/contracts/records/introduction.ts';
import type { IntroductionWay } from '#shared/domain/introductions.ts';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { Dialog, DialogActions } from '#shared/ui/dialog.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { TextField } from '#shared/ui/text-field.tsx';
import { toast } from '#shared/ui/toast.ts';
import { useSubmit } from '#shared/ui/use-submit.ts';
import styles from './matches.module.css';
import { nameOf } from './profile-head.tsx';

interface PicksBarProps {
  family: DeskFamily;
  picks: DeskMatch[];
  onChange: (picks: DeskMatch[]) => void;
  onCompare: (pair: [DeskMatch, DeskMatch]) => void;
  onIntroduced: () => unknown;
}

export function PicksBar({ family, picks, onChange, onCompare, onIntroduced }: PicksBarProps) {
  const { t } = useTranslation('console-matches');
  const [printing, setPrinting] = useState(false);
  const [link, setLink] = useState<IntroductionLink | null>(null);
  const otherIds = picks.map(({ id }) => id);
  const [first, second] = picks;

  async function introduce(how: IntroductionWay) {
    const made = await api.post('/admin/introductions/create', {
      userId: family.id,
      otherIds,
      how,
    });
    onIntroduced();
    return made.link;
  }
  const linking = useSubmit(async () => setLink(await introduce('link')));
  const showing = useSubmit(async () => {
    await introduce('portal');
    toast.success(t('shownInPortal'));
    onChange([]);
  });
  const failure = linking.failure ?? showing.failure;

  return (
    <section className={styles.picks} aria-label={t('picks')}>
      {failure && <Notice tone="danger">{failure}</Notice>}
      <div className={styles.picked}>
        <strong>{t('picked', { number: picks.length })}</strong>
        {picks.map((pick) => (
          <Button
            key={pick.id}
            variant="ghost"
            size="small"
            icon={<X />}
            aria-label={t('unpick', { name: nameOf(pick) })}
            onClick={() => onChange(picks.filter((other) => other !== pick))}
          >
            {nameOf(pick)}
          </Button>
        ))}
      </div>
      <div className={styles.actions}>
        {first && second && picks.length === 2 && (
          <Button variant="ghost" icon={<Columns2 />} onClick={() => onCompare([first, second])}>
            {t('compare')}
          </Button>
        )}
        {!family.officeRun && (
          <Button
            variant="secondary"
            icon={<Globe />}
            busy={showing.busy}
            onClick={showing.onSubmit}
          >
            {t('showInPortal')}
          </Button>
        )}
        <Button variant="secondary" icon={<Link2 />} busy={linking.busy} onClick={linking.onSubmit}>
          {t('makeLink')}
        </Button>
        <Button icon={<Printer />} onClick={() => setPrinting(true)}>
          {t('printOrSave')}
        </Button>
      </div>
      {printing && (
        <PrintDialog
          kind="biodatas"
          selection={{ userIds: otherIds }}
          family={{ ...family, introduce: () => introduce('paper') }}
          onClose={() => setPrinting(false)}
        />
      )}
      {link && (
        <Dialog open title={t('linkReady')} onClose={() => setLink(null)}>
          <p>{t('linkEffect', { date: formatDay(link.expiresAt) })}</p>
          <TextField
            readOnly
            label={t('link')}
            value={link.url}
            onFocus={({ target }) => target.select()}
          />
          <DialogActions>
            <Suspense>
              <SendLink url={link.url} family={family} />
            </Suspense>
          </DialogActions>
        </Dialog>
      )}
    </section>
  );
}
