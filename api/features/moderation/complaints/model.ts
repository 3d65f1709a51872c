import { Model } from 'objection';
import type { Language } from '#shared/domain/languages.ts';
import type { ComplaintTopic } from '#shared/domain/reports.ts';

/** A complaint to the grievance officer, from anyone. */
export class ComplaintRow extends Model {
  static override tableName = 'complaints';

  declare id: number;
  declare publicId: string;
  /** For quoting on the phone. It opens nothing. */
  declare reference: string;
  declare topic: ComplaintTopic;
  declare name: string;
  /** As typed: no one has confirmed that it is theirs. */
  declare email: string;
  declare language: Language;
  declare description: string;
  /** Who made it, if they were signed in. */
  declare byId: number | null;
  /** The profile number that it names, which need not exist. */
  declare memberId: number | null;
  declare createdAt: number;
  declare dueAt: number;
  declare closedAt: number | null;
  declare closedById: number | null;
  declare answer: string | null;
}
