import type { Model } from 'objection';
import { defineTable, type Table } from '../db/table.ts';

export interface JobRow extends Model {
  id: number;
  kind: string;
  /** At most one job has a given name. */
  name: string | null;
  /** Sealed JSON: e-mail holds codes and links. */
  payload: string;
  /** When it is next due. A server keeps postponing this while it runs the job. */
  runAt: number;
  attempts: number;
  lastError: string | null;
  /** Set from a failure until the next success. */
  lastErrorAt: number | null;
  /** `attempts` at the last failure: while `attempts` is greater, a server is running the job. */
  failures: number;
  failedAt: number | null;
}

export const JobRow: Table<JobRow> = defineTable('jobs', {
  sealed: { payload: ({ kind }) => payloadPurpose(kind) },
  noDownload: 'Work under way',
  retention: 'Until it is done. Email that was given up on goes after 30 days',
  movedByMerge: [],
});

export const payloadPurpose = (kind: string) => `job ${kind}`;
