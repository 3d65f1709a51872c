import { yupResolver } from '@hookform/resolvers/yup';
import { useState, type BaseSyntheticEvent } from 'react';
import { flushSync } from 'react-dom';
import {
  get,
  useForm,
  type FieldError,
  type FieldPath,
  type FieldValues,
  type Resolver,
  type UseFormProps,
  type UseFormReturn,
} from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { AnyObjectSchema, InferType } from 'yup';
import { CallError } from '#shared/contracts/client.ts';
import type { Problem } from '#shared/domain/input/parsed.ts';
import { failureMessage } from './failure.ts';
import { useFormDraft } from './use-form-draft.ts';

type Options<Typed extends FieldValues> = Pick<UseFormProps<Typed>, 'values' | 'resetOptions'> & {
  defaultValues: Typed;
  /** What the server puts before this form's field names, such as `basicDetails.`. */
  serverPrefix?: string;
  /** Keeps what is typed under this name until it is submitted. Never for a form with a secret. */
  draft?: string;
  /** For a form whose submit only asks a question. It calls `dropDraft` itself. */
  keepDraftOnSubmit?: boolean;
  /** For a form in which twelve digits alone are a UPI reference, which its draft must not mask. */
  takesReference?: boolean;
};

/** An error that appeared during a press would move the pressed thing from under the pointer. */
function afterPress(action: () => void) {
  if (!document.body.matches(':active')) return action();
  addEventListener('mouseup', () => setTimeout(action), { once: true });
}

/**
 * react-hook-form over a contract's schema. `Typed` is what the inputs hold, mostly text;
 * the submit handler gets what the schema parsed from it.
 */
export function useCheckedForm<Typed extends FieldValues, Schema extends AnyObjectSchema>(
  schema: Schema,
  { serverPrefix = '', draft, keepDraftOnSubmit, takesReference, ...options }: Options<Typed>,
) {
  const { t } = useTranslation('validation');
  const [failure, setFailure] = useState<unknown>();
  const form = useForm({
    ...(options as UseFormProps<Typed>),
    resolver: yupResolver(schema) as Resolver<Typed, unknown, InferType<Schema>>,
    mode: 'onTouched',
  });
  const dropDraft = useFormDraft(
    form as unknown as UseFormReturn,
    draft,
    options.defaultValues,
    takesReference ? 'reference' : undefined,
  );
  const { errors } = form.formState;
  const errorAt = (name: FieldPath<Typed>) => get(errors, name) as FieldError | undefined;

  function errorOf(name: FieldPath<Typed>): string | undefined {
    const error = errorAt(name);
    if (!error?.message) return undefined;
    return error.type === 'server'
      ? error.message
      : t(error.message as Problem, { defaultValue: error.message });
  }

  function field(name: FieldPath<Typed>) {
    const input = form.register(name);
    const onBlur = ({ target, type }: { target: unknown; type?: string }) => {
      // The server's error stays until the value changes.
      if (errorAt(name)?.type !== 'server') afterPress(() => void input.onBlur({ target, type }));
    };
    return { ...input, onBlur, error: errorOf(name) };
  }

  /** Puts the server's messages on their fields, and keeps whatever has no field for `failure`. */
  function showFailure(error: unknown) {
    const fields = Object.entries(error instanceof CallError ? error.fields : {});
    const unplaced = fields.filter(([path, message]) => {
      const name = (
        path.startsWith(serverPrefix) ? path.slice(serverPrefix.length) : path
      ) as FieldPath<Typed>;
      if (form.getValues(name) === undefined) return true;
      form.setError(name, { type: 'server', message });
      return false;
    });
    if (fields.length === 0 || unplaced.length > 0) setFailure(error);
  }

  function submit(save: (values: InferType<Schema>) => unknown) {
    return async (event?: BaseSyntheticEvent) => {
      const element: unknown = event?.target;
      setFailure(undefined);
      try {
        await form.handleSubmit(async (values) => {
          await save(values);
          if (!keepDraftOnSubmit) dropDraft();
        })(event);
      } catch (error) {
        flushSync(() => showFailure(error));
        if (element instanceof HTMLElement)
          element.querySelector<HTMLElement>('[aria-invalid], [data-invalid]')?.focus();
      }
    };
  }

  return {
    ...form,
    field,
    errorOf,
    submit,
    dropDraft,
    failure: failure === undefined ? undefined : failureMessage(failure),
  };
}
