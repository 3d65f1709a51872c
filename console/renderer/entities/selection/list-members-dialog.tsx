import { useTranslation } from 'react-i18next';
import { officeProfileCalls } from '#shared/contracts/calls/office/profiles.ts';
import { AGREEMENT_METHODS } from '#shared/domain/consents.ts';
import { DOCUMENT_TYPES } from '#shared/domain/uploads.ts';
import { Dialog } from '#shared/ui/dialog.tsx';
import { SelectField } from '#shared/ui/select-field.tsx';
import { TextField } from '#shared/ui/text-field.tsx';
import { useAskBeforeClosing } from '#shared/ui/use-ask-before-closing.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { Form } from '#console/renderer/common/form.tsx';
import { formatCount } from '#console/renderer/common/format.ts';
import { ListingReport } from './listing-report.tsx';
import styles from './listing.module.css';
import type { SelectionProps } from './selection-props.ts';
import { useListing } from './use-listing.ts';

const grounds = officeProfileCalls['/admin/users/list'].input.pick([
  'consent',
  'documentSeen',
  'paidUntil',
]);

/** An owner attests consent and sight for a selection, and lists it. */
export function ListMembersDialog({ selection, count, onClose }: SelectionProps) {
  const { t } = useTranslation(['console-listing', 'review']);
  const { listing, run } = useListing(selection);
  const form = useCheckedForm(grounds, {
    defaultValues: { consent: '', documentSeen: '', paidUntil: '' },
  });
  const busy = form.formState.isSubmitting;
  useAskBeforeClosing(busy);
  const title = t('title', { count, total: formatCount(count) });

  if (listing && listing.done === listing.userIds.length) {
    return (
      <Dialog open {...{ title, onClose }}>
        <ListingReport {...{ listing, onClose }} />
      </Dialog>
    );
  }

  const confirmLabel = listing?.done ? t('continue') : t('start');
  return (
    <Dialog open {...{ title, onClose }}>
      <Form compact {...{ form, confirmLabel, onClose }} onSubmit={form.submit(run)}>
        <p>{t('lead')}</p>
        {/* Once some are done, the rest get the same grounds. */}
        <div className={styles.grounds} hidden={!!listing?.done}>
          <SelectField
            label={t('consent')}
            placeholder={t('notAttested')}
            options={AGREEMENT_METHODS.map((value) => ({
              value,
              label: t(`review:agreedBy.${value}`),
            }))}
            {...form.field('consent')}
          />
          <SelectField
            label={t('documentSeen')}
            placeholder={t('notAttested')}
            options={DOCUMENT_TYPES.map((value) => ({
              value,
              label: t(`review:documentType.${value}`),
            }))}
            {...form.field('documentSeen')}
          />
          <TextField
            optional
            label={t('paidUntil')}
            hint={t('paidUntilHint')}
            autoComplete="off"
            {...form.field('paidUntil')}
          />
        </div>
        {listing && (busy || listing.done > 0) && (
          <label className={styles.progress}>
            {t('progress', {
              done: formatCount(listing.done),
              total: formatCount(listing.userIds.length),
            })}
            <progress value={listing.done} max={listing.userIds.length} />
            <small>{t('keepOpen')}</small>
          </label>
        )}
      </Form>
    </Dialog>
  );
}
