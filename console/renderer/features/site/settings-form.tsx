import { useEffect, useState, type ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import type { Schema } from 'yup';
import { siteSettingCalls } from '#shared/contracts/calls/site/settings.ts';
import type { Input } from '#shared/contracts/table.ts';
import { formatRupees } from '#shared/domain/format.ts';
import { SITE_SETTINGS, type SiteSetting } from '#shared/domain/site-settings.ts';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { ConfirmDialog } from '#shared/ui/confirm-dialog.tsx';
import { EMAIL_KEYBOARD } from '#shared/ui/email-keyboard.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { TextArea, TextField } from '#shared/ui/text-field.tsx';
import { toast } from '#shared/ui/toast.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { SettingSource, shownValue } from './setting-source.tsx';
import styles from './site.module.css';
import type { ApplyChange, Settings } from './use-settings.ts';

type Change = Input<'/admin/site/save'>;

const GROUPS = [
  ['names', ['name', 'legalName']],
  ['contacts', ['supportPhone', 'supportEmail', 'address']],
  ['legal', ['grievanceOfficer', 'jurisdiction']],
  ['registration', ['registrationNumber', 'registeredOn']],
  ['fee', ['fee']],
] as const;

const INPUTS: Partial<Record<SiteSetting, Partial<ComponentProps<typeof TextField>>>> = {
  supportPhone: { type: 'tel' },
  supportEmail: EMAIL_KEYBOARD,
  registeredOn: { placeholder: '25/06/2025' },
  fee: { before: '₹', inputMode: 'numeric' },
};

const forEachSetting = <T,>(make: (name: SiteSetting) => T) =>
  Object.fromEntries(SITE_SETTINGS.map((name) => [name, make(name)])) as Record<SiteSetting, T>;

const asTyped = ({ settings }: Settings, which: 'value' | 'default') =>
  forEachSetting((name) => shownValue(name, settings[name][which]) ?? '');

const everySetting = siteSettingCalls['/admin/site/save'].input.omit(['version', 'reset']);

/** What is `settled` is neither checked nor sent: the environment's rules are looser than ours. */
const changesOnly = (settled: (name: SiteSetting, typed: unknown) => boolean) =>
  everySetting.shape(
    forEachSetting((name) =>
      (everySetting.fields[name] as Schema).transform((parsed: unknown, typed: unknown) =>
        settled(name, typed) ? undefined : parsed,
      ),
    ),
  ) as typeof everySetting;

export function SettingsForm({ saved, adopt }: { saved: Settings; adopt: ApplyChange }) {
  const { t } = useTranslation(['console-site', 'console-events']);
  const [askedToReset, setAskedToReset] = useState<SiteSetting[]>([]);
  const [feeChange, setFeeChange] = useState<{ change: Change; fee: number }>();
  const [inUse, defaults] = [asTyped(saved, 'value'), asTyped(saved, 'default')];
  const resets = (name: SiteSetting, text: unknown) =>
    askedToReset.includes(name) && text === defaults[name];

  const schema = changesOnly((name, text) => text === inUse[name] || resets(name, text));
  const form = useCheckedForm(schema, {
    draft: 'site settings',
    keepDraftOnSubmit: true,
    defaultValues: inUse,
    values: inUse,
    resetOptions: { keepDirtyValues: true },
  });
  const typed = form.watch();
  const { dirtyFields, isSubmitting } = form.formState;
  const reset = SITE_SETTINGS.filter((name) => resets(name, typed[name]));

  // The set-up list and the reminder to renew lead to a field by its name.
  const { hash } = useLocation();
  const { setFocus } = form;
  useEffect(() => {
    const asked = SITE_SETTINGS.find((name) => hash === `#${name}`);
    if (asked) setFocus(asked);
  }, [hash, setFocus]);

  async function save(change: Change) {
    const next = await adopt(api.post('/admin/site/save', change));
    setAskedToReset([]);
    form.reset(asTyped(next, 'value'), { keepDirtyValues: false });
    form.dropDraft();
    toast.success(t('saved'));
  }

  const submit = form.submit(async (values) => {
    const change = { ...values, reset, version: saved.version };
    const fee = reset.includes('fee') ? saved.settings.fee.default : values.fee;
    if (fee && fee !== saved.settings.fee.value) setFeeChange({ change, fee });
    else await save(change);
  });

  function askToReset(name: SiteSetting) {
    setAskedToReset([...askedToReset, name]);
    form.setValue(name, defaults[name], { shouldDirty: true });
    form.setFocus(name);
  }

  function field(name: SiteSetting) {
    const props = { label: t(`console-events:setting.${name}`), autoComplete: 'off' };
    return (
      <div key={name}>
        {name === 'address' ? (
          <TextArea rows={2} {...props} {...form.field(name)} />
        ) : (
          <TextField {...INPUTS[name]} {...props} {...form.field(name)} />
        )}
        <SettingSource
          name={name}
          setting={saved.settings[name]}
          unsaved={Boolean(dirtyFields[name]) || reset.includes(name)}
          onReset={() => askToReset(name)}
        />
      </div>
    );
  }

  return (
    <>
      <form noValidate className={styles.form} onSubmit={submit}>
        {GROUPS.map(([group, names]) => (
          <Card key={group} className={styles.card}>
            <div>
              <h2>{t(`group.${group}`)}</h2>
              <p>{t(`about.${group}`)}</p>
            </div>
            {names.map(field)}
          </Card>
        ))}
        <div className={styles.save}>
          {form.failure && <Notice tone="danger">{form.failure}</Notice>}
          <Button type="submit" busy={isSubmitting}>
            {t('save')}
          </Button>
        </div>
      </form>
      {feeChange && (
        <ConfirmDialog
          open
          title={t('feeQuestion', {
            from: formatRupees(saved.settings.fee.value),
            to: formatRupees(feeChange.fee),
          })}
          confirmLabel={t('feeConfirm')}
          onConfirm={() => save(feeChange.change)}
          onClose={() => setFeeChange(undefined)}
        >
          <p>{t('about.fee')}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
