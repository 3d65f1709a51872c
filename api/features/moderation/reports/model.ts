import { Model } from 'objection';
import type { ReportAction, ReportCategory } from '#shared/domain/reports.ts';

/** A member's report about another, or a suspended member's appeal. */
export class ReportRow extends Model {
  static override tableName = 'reports';

  declare id: number;
  declare publicId: string;
  /** Whom it is about. */
  declare memberId: number;
  declare reporterId: number | null;
  declare category: ReportCategory | 'appeal';
  declare description: string;
  declare createdAt: number;
  declare dueAt: number;
  declare closedAt: number | null;
  declare closedById: number | null;
  declare action: ReportAction | null;
  declare note: string | null;
  /** Set if it was urgent enough to hide the member's photos. */
  declare hidPhotosAt: number | null;
}
