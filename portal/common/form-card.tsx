import type { ComponentProps, ReactNode } from 'react';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { Ornament } from '#shared/ui/ornament.tsx';
import { usePageTitle } from '#shared/ui/use-page-title.ts';
import styles from './form-card.module.css';
import { Toran } from './toran.tsx';

/** A page with one small job, set like an invitation card. */
export function FormCard({
  title,
  lead,
  children,
}: {
  title: string;
  lead?: string;
  children: ReactNode;
}) {
  usePageTitle(title);
  return (
    <>
      <Toran />
      <div className={styles.page}>
        <div className={styles.heading}>
          <h1>{title}</h1>
          <Ornament />
          {lead && <p>{lead}</p>}
        </div>
        <Card>{children}</Card>
      </div>
    </>
  );
}

export function StackedForm(props: ComponentProps<'form'>) {
  return <form noValidate className={styles.form} {...props} />;
}

export function FormFailure({ message }: { message: string | undefined }) {
  return message && <Notice tone="danger">{message}</Notice>;
}

/** What the end of a form reads from `useCheckedForm`. */
export interface FormStatus {
  failure: string | undefined;
  formState: { isSubmitting: boolean };
}

export function FailureAndSubmit({ form, label }: { form: FormStatus; label: string }) {
  return (
    <>
      <FormFailure message={form.failure} />
      <Button type="submit" busy={form.formState.isSubmitting}>
        {label}
      </Button>
    </>
  );
}

/** Stands between two ways of doing one thing. */
export function OrLine({ children }: { children: ReactNode }) {
  return <p className={styles.orLine}>{children}</p>;
}

export function SmallPrint({ children }: { children: ReactNode }) {
  return <p className={styles.smallPrint}>{children}</p>;
}
