import { Link2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { SectionHeading } from '#portal/common/page-parts.tsx';
import { useAction } from '#portal/common/use-action.ts';
import type { OwnBiodata } from '#shared/contracts/records/biodata.ts';
import { LINK_LABEL_LENGTH } from '#shared/profile/biodata.ts';
import { useFieldLabels } from '#shared/ui/profile/use-field-labels.ts';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { TextField } from '#shared/ui/text-field.tsx';
import { toast } from '#shared/ui/toast.ts';
import { useGet } from '#shared/ui/use-call.ts';
import { useDraft } from '#shared/ui/use-draft.ts';
import styles from './biodata.module.css';
import { LinkRow } from './link-row.tsx';

const LIFETIMES = ['7', '30', '90'];

interface LinksCardProps {
  biodata: OwnBiodata;
  name: string;
  /** A new link must not show what the member has only just hidden. */
  saveChoices: () => Promise<void>;
}

export function LinksCard({ biodata, name, saveChoices }: LinksCardProps) {
  const { t } = useTranslation(['portal-biodata', 'fields']);
  const labelOf = useFieldLabels('biodata');
  const { data, error, mutate } = useGet('/user/biodata/links', {});
  const [label, setLabel] = useDraft('link label', '');
  const [days, setDays] = useState('30');

  const create = useAction(async () => {
    await saveChoices();
    await api.post('/user/biodata/links/create', { label, days: Number(days) });
    setLabel('');
    toast.success(t('links.made'));
    await mutate();
  });

  const withheld = biodata.withheld.map((part) =>
    part === 'invocation' ? t('look.invocation') : labelOf(part),
  );

  return (
    <Card>
      <SectionHeading title={t('links.title')}>{t('links.lead')}</SectionHeading>
      {!biodata.linksWork && <Notice tone="warning">{t('links.asleep')}</Notice>}
      {withheld.length > 0 && (
        <Notice>{t('links.withheld', { lines: withheld.join(', ') })}</Notice>
      )}
      <form
        className={styles.stack}
        onSubmit={(event) => {
          event.preventDefault();
          if (!create.busy) void create.run();
        }}
      >
        <TextField
          optional
          label={t('links.label')}
          hint={t('links.labelHint')}
          maxLength={LINK_LABEL_LENGTH}
          value={label}
          onChange={({ target }) => setLabel(target.value)}
        />
        <ChoiceGroup
          label={t('links.lifetime')}
          options={LIFETIMES.map((value) => ({ value, label: t('links.days', { days: value }) }))}
          value={days}
          onChange={({ target }) => setDays(target.value)}
        />
        <Button type="submit" variant="secondary" icon={<Link2 />} busy={create.busy}>
          {t('links.make')}
        </Button>
      </form>
      {!data && <LoadingOrError error={error} onRetry={mutate} skeleton="1.5rem" />}
      {data && data.links.length > 0 && (
        <ul className={styles.links}>
          {data.links.map((link) => (
            <LinkRow key={link.id} link={link} name={name} onEnded={mutate} />
          ))}
        </ul>
      )}
    </Card>
  );
}
