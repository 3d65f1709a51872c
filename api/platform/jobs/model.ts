import { Model } from 'objection';

export class JobRow extends Model {
  static override tableName = 'jobs';

  declare id: number;
  declare kind: string;
  /** At most one job has a given name. */
  declare name: string | null;
  /** Sealed JSON: e-mail holds codes and links. */
  declare payload: string;
  /** When it is next due. A server keeps moving this on while it has the job in hand. */
  declare runAt: number;
  declare attempts: number;
  declare lastError: string | null;
  /** Set from a failure until the next success. */
  declare lastErrorAt: number | null;
  /** `attempts` at the last failure: while `attempts` is greater, a server has the job in hand. */
  declare failures: number;
  declare failedAt: number | null;
}
