import type { Tx } from '#api/platform/services.ts';
import { openRecord, recordRows } from '#api/features/import/import-record.ts';
import { setValues } from '#api/features/import/updates/set-values.ts';
import { Member } from '#api/features/members/model.ts';

const NATIVE_PLACES = ['Wai', 'Junnar', 'Chiplun', 'Phaltan', 'Niphad', 'Kagal'];

/** An import on record, which filled a gap for a few people at the desk and can be undone. */
export async function seedRegisterUpdate(tx: Tx): Promise<void> {
  const atDesk = await Member.query(tx.db)
    .whereNotNull('oldNumber')
    .whereNull('status')
    .orderBy('id');
  const rows = atDesk
    .filter(({ details }) => !details.familyDetails?.nativePlace)
    .slice(0, NATIVE_PLACES.length)
    .map((member, at) => ({ member, given: { nativePlace: NATIVE_PLACES[at] } }));
  if (rows.length === 0) return;
  for (const { member, given } of rows) {
    const names = Object.keys(given);
    await setValues(tx, 'system', member, { action: 'updatedByImport', names, values: given });
  }
  const { id } = await openRecord(tx, 'system', 'native-places.xlsx');
  await recordRows(
    tx,
    id,
    rows.map(({ member, given }) => ({ memberId: member.id, given, replaced: {} })),
  );
}
