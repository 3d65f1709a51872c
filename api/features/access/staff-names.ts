import type { Scope } from '#api/platform/services.ts';
import { Staff } from './models.ts';

/** Gives the function that names a staff member. There are few, and none is ever deleted. */
export async function staffNames({ db }: Scope) {
  const everyone = await Staff.query(db).select('id', 'name');
  const names = new Map(everyone.map(({ id, name }) => [id, name]));
  return (id: number) => names.get(id) ?? '';
}
