import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, IconButton } from './button.tsx';
import { classNames } from './class-names.ts';
import styles from './dialog.module.css';

interface DialogProps {
  open: boolean;
  onClose: () => void;
  title: string;
  wide?: boolean;
  children: ReactNode;
}

/**
 * A modal, and a sheet from the bottom on a phone. Its content exists only while it is open.
 * Focus starts on the element marked `data-autofocus`, if there is one.
 */
export function Dialog({ open, ...props }: DialogProps) {
  return open ? <OpenDialog {...props} /> : null;
}

function OpenDialog({ onClose, title, wide, children }: Omit<DialogProps, 'open'>) {
  const { t } = useTranslation('ui');
  const titleId = useId();
  const ref = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    // Closing before removal hands the focus back to whatever opened the dialog.
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      className={classNames(styles.dialog, wide && styles.wide)}
      aria-labelledby={titleId}
      onClose={(event) => {
        if (event.target === event.currentTarget && !event.currentTarget.open) onClose();
      }}
    >
      <div className={styles.heading}>
        <h2 id={titleId}>{title}</h2>
        <IconButton size="small" label={t('close')} icon={<X />} onClick={onClose} />
      </div>
      <div className={styles.body}>{children}</div>
    </dialog>
  );
}

/** The row of buttons that ends a dialog or its form. It stays in view while the rest scrolls. */
export function DialogActions({ children }: { children: ReactNode }) {
  return <div className={styles.actions}>{children}</div>;
}

interface CancelOrSubmitProps {
  busy: boolean;
  danger?: boolean;
  onCancel: () => void;
  /** Cancel drops what was typed. Escape or Back may be a slip, so they keep it. */
  dropDraft?: () => void;
  /** The words on the submit button. */
  children: ReactNode;
}

export function CancelOrSubmit({
  busy,
  danger,
  onCancel,
  dropDraft,
  children,
}: CancelOrSubmitProps) {
  const { t } = useTranslation('ui');
  return (
    <DialogActions>
      <Button
        variant="secondary"
        onClick={() => {
          dropDraft?.();
          onCancel();
        }}
      >
        {t('cancel')}
      </Button>
      <Button type="submit" variant={danger ? 'danger' : 'primary'} busy={busy}>
        {children}
      </Button>
    </DialogActions>
  );
}
