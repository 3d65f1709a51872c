import { OperatorError } from '../operator-error.ts';

/** The object store is out of reach, full, or refuses us. Its message says which setting to check. */
export class StoreError extends OperatorError {
  constructor(
    readonly code: 'STORE_UNAVAILABLE' | 'STORE_FULL',
    message: string,
  ) {
    super(message);
  }
}
