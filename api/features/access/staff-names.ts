import type { Scope } from '#api/platform/services.ts';
import { Staff } from './models.ts';

/** Returns a look-up from staff id to name. Staff are few and never deleted, so all are read. */
export async function staffNames({ db }: Scope) {
  const everyone = await Staff.query(db).select('id', 'name');
  const names = new Map(everyone.map(({ id, name }) => [id, name]));
  return (id: number) => names.get(id) ?? '';
}
