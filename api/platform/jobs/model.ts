import { Model } from 'objection';

export class JobRow extends Model {
  static override tableName = 'jobs';

  declare id: number;
  declare kind: string;
  /** At most one job has a given name. */
  declare name: string | null;
  /** Sealed JSON: e-mail holds codes and links. */
  declare payload: string;
  /** When it is next due. Taking a job moves this on, so a dead server's job comes round again. */
  declare runAt: number;
  declare attempts: number;
  declare lastError: string | null;
  declare failedAt: number | null;
}
