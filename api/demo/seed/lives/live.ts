import { DAY, dayInIndia, HOUR, MINUTE, startOfDay } from '#shared/domain/calendar.ts';
import { newMember } from '#api/features/members/store.ts';
import { createChance } from '../../drawings/chance.ts';
import { withAdditions } from '../additions.ts';
import { withMoveAbroad } from '../people/abroad.ts';
import { inventContacts } from '../people/contacts.ts';
import { inventDetails } from '../people/details.ts';
import { inventIdentity } from '../people/identity.ts';
import { storyOf } from './casting.ts';
import { change, record, self, stableId, type Life, type World } from './life.ts';
import { agree, markLettersSent } from './paperwork.ts';
import { registerAtOffice } from './register-steps.ts';
import { STORIES } from './stories.ts';

/** From the range that is set aside for documentation. */
const addressOf = (serial: number) => `203.0.113.${1 + (serial % 254)}`;

/** Someone on the point of signing up. */
export function inventNewcomer({ config, now }: World, serial: number) {
  const chance = createChance(`life ${serial}`);
  const story = storyOf(serial);
  const [least, most] = STORIES[story].joinedAgo;
  // Between even and skewed: more people joined lately, as on a site that is growing.
  const ago = chance.odds(0.5) ? chance.whole(least, most) : chance.skewed(least, most);
  const joinedAt = Math.max(now - ago, story === 'paidToday' ? startOfDay(dayInIndia(now)) : 0);
  const who = inventIdentity(config, serial, joinedAt);
  return { chance, story, joinedAt, who, contacts: inventContacts(chance, who) };
}

export type Newcomer = ReturnType<typeof inventNewcomer>;

/** Tells their story up to now, adding what it leaves behind to the world's rows. */
export function live(world: World, newcomer: Newcomer, id: number, passwordHash: string): Life {
  const { chance, story, joinedAt, who, contacts } = newcomer;
  const account = {
    ...contacts,
    passwordHash,
    joinedFrom: addressOf(who.serial),
    declaredAt: joinedAt,
  };
  const member = {
    ...newMember(account, joinedAt),
    id,
    publicId: stableId(`member ${who.serial}`),
  };
  const invented = inventDetails(chance, who, contacts.language);
  const details = withAdditions(who.serial, withMoveAbroad(who.serial, invented));
  const life: Life = { chance, story, who, details, member, at: joinedAt, ...world };

  const { steps } = STORIES[story];
  const signsUp = !steps.includes(registerAtOffice);
  if (signsUp) record(life, self(life), 'signedUp');
  for (const step of steps) step(life);
  if (!signsUp) return life;

  if (story === 'showcase' || chance.odds(0.85)) {
    change(life, { emailConfirmedAt: Math.min(world.now, joinedAt + chance.skewed(MINUTE, HOUR)) });
  }
  if (who.gender === 'other')
    change(life, { lookingFor: member.status && ['Male', 'Female', 'other'] });
  const lastVisit = Math.min(world.now, member.paidUntil ?? 0) - chance.skewed(HOUR, 30 * DAY);
  change(life, { activeAt: Math.max(life.at, lastVisit) });
  agree(life);
  markLettersSent(life);
  return life;
}
