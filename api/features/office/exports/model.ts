import { Model } from 'objection';

/** How far a download has come. In the database, because another server may be asked. */
export class ExportRow extends Model {
  static override tableName = 'exports';

  declare id: number;
  declare publicId: string;
  declare staffId: number;
  declare total: number;
  declare written: number;
  declare bytes: number | null;
  declare createdAt: number;
  declare finishedAt: number | null;
}
