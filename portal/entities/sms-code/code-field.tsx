import { useRef } from 'react';
import type { UseFormRegisterReturn } from 'react-hook-form';
import { useSite } from '#portal/common/use-site.ts';
import { findCode } from '#shared/domain/input/code.ts';
import type { FieldProps } from '#shared/ui/field.tsx';
import { TextField } from '#shared/ui/text-field.tsx';
import styles from './sms-code.module.css';
import { useSmsAutofill } from './use-sms-autofill.ts';

/** What `form.field(name)` gives. */
export type FormField = Omit<UseFormRegisterReturn, 'onBlur'> & { error?: string };

interface CodeFieldProps extends FormField, FieldProps {
  /** When an SMS was last asked for. The phone may then fill the code in. */
  sentAt?: number;
  /** Only for a form in which the code is all there is to decide. */
  submitsItself?: boolean;
  autoFocus?: boolean;
}

/** One box, not one for each digit, so that pasting, autofill and screen readers all work. */
export function CodeField({ sentAt, submitsItself, ref, onChange, ...field }: CodeFieldProps) {
  const { otpDigits } = useSite();
  const input = useRef<HTMLInputElement>(null);

  async function take(target: HTMLInputElement, text: string) {
    const code = findCode(text, otpDigits) ?? text;
    if (target.value !== code) target.value = code;
    await onChange({ target, type: 'change' });
  }

  useSmsAutofill(sentAt, (code) => {
    const target = input.current;
    if (!target) return;
    void take(target, code).then(
      () => submitsItself && target.form?.querySelector<HTMLElement>('[type=submit]')?.click(),
    );
  });

  return (
    <TextField
      className={styles.code}
      inputMode="numeric"
      autoComplete="one-time-code"
      {...field}
      // Leaving to read the SMS is not a mistake to point out.
      onBlur={undefined}
      ref={(element) => {
        input.current = element;
        ref(element);
      }}
      onChange={({ target }) => take(target, target.value)}
    />
  );
}
