import { DAY } from '#shared/domain/calendar.ts';
import type { Role } from '#shared/domain/staff.ts';
import { Staff } from '#api/features/access/models.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import type { Tx } from '#api/platform/services.ts';
import { DEMO_LOGINS } from './logins.ts';

/** Before the first member joined. */
const OPENED_AGO = 500 * DAY;

/** The ids of the staff who appear in members' histories. */
export interface Office {
  owner: number;
  reviewers: number[];
  support: number;
}

/** Adds whoever is not there yet. */
export async function seedStaff(tx: Tx, passwordHash: string): Promise<Office> {
  async function employ(mobileNumber: string, role: Role, name: string, takesMoney = false) {
    const known = await Staff.query(tx.db).findOne({ mobileNumber });
    if (known) return known.id;
    const createdAt = tx.now() - OPENED_AGO;
    const account = {
      publicId: newPublicId(),
      passwordHash,
      passwordChosenAt: createdAt,
      createdAt,
      takesMoneyAt: takesMoney ? createdAt : null,
    };
    return (await Staff.query(tx.db).insert({ ...account, mobileNumber, role, name })).id;
  }

  const owner = await employ(DEMO_LOGINS.owner, 'owner', 'Sunanda Karmarkar');
  const reviewer = await employ(DEMO_LOGINS.reviewer, 'reviewer', 'Meera Phadnis');
  const support = await employ(DEMO_LOGINS.support, 'support', 'Nitin Bagwe', true);
  const second = await employ(DEMO_LOGINS.secondReviewer, 'reviewer', 'Farhan Mulani');
  return { owner, reviewers: [reviewer, second], support };
}
