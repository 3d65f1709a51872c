import { ApiError } from '#api/platform/http/api-error.ts';

export interface FileRefusal {
  reason: keyof TextNamespaces['api-import']['file'];
  values: Record<string, string | number>;
}

/** Nothing of the file can be imported. It keeps its cause as data, to pass between processes. */
export class UnusableFile extends ApiError {
  readonly refusal: FileRefusal;

  constructor(reason: FileRefusal['reason'], values: FileRefusal['values'] = {}) {
    super('VALIDATION_FAILED', {
      fields: { file: (t) => t(`api-import:file.${reason}`, { replace: values }) },
    });
    this.refusal = { reason, values };
  }
}
