import { useState, type FormEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { Bridge, ServerProblem } from '#console/bridge.ts';
import { Button } from '#shared/ui/button.tsx';
import { TextField } from '#shared/ui/text-field.tsx';
import styles from './desktop.module.css';

export function ServerForm({ bridge, current }: { bridge: Bridge; current?: string }) {
  const { t } = useTranslation('console-desktop');
  const [address, setAddress] = useState(current ?? '');
  const [problem, setProblem] = useState<ServerProblem | null>(null);
  const [busy, setBusy] = useState(false);

  async function connect(event: FormEvent) {
    event.preventDefault();
    setBusy(true);
    setProblem(null);
    const found = await bridge.chooseServer(address);
    // A fresh page keeps nothing that was read from another server.
    if (!found) return location.replace('/admin');
    setProblem(found);
    setBusy(false);
  }

  return (
    <form noValidate className={styles.form} onSubmit={connect}>
      <TextField
        // oxlint-disable-next-line jsx-a11y/no-autofocus -- it is the screen's only field
        autoFocus
        data-autofocus
        inputMode="url"
        spellCheck={false}
        maxLength={2000}
        label={t('address.label')}
        hint={current ? t('address.changeHint') : t('address.hint')}
        error={problem ? t(`problem.${problem}`) : undefined}
        value={address}
        onChange={({ target }) => setAddress(target.value)}
      />
      <Button type="submit" wide busy={busy}>
        {t('address.connect')}
      </Button>
    </form>
  );
}
