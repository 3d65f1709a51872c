import { DAY } from '#shared/domain/calendar.ts';
import { createChance, type Chance } from '#api/demo/drawings/chance.ts';
import { inventCareer } from '#api/demo/seed/people/careers.ts';
import { inventDetails, type WholeDetails } from '#api/demo/seed/people/details.ts';
import { inventIdentity } from '#api/demo/seed/people/identity.ts';
import { moonCode } from '#api/domain/horoscope/moon-code.ts';
import type { Config } from '#api/platform/config/config.ts';
import { drawCommunity, drawGivenName, drawSurname, drawTown } from './population.ts';

const PATTERNS = 10_000;
/** Past the demo's showcase members. */
const FIRST_SERIAL = 1000;

const castsHoroscopes = (religion: string) => religion === 'Hindu' || religion === 'Jain';

function inventPattern(config: Config, serial: number, now: number) {
  const chance = createChance(`pattern ${serial}`);
  const who = inventIdentity(config, serial, now - chance.whole(0, 1000) * DAY);
  const details = inventDetails(chance, who, who.script === 'latin' ? 'en' : 'mr');
  return { who, details, moon: moonCode(details) };
}

/**
 * A birth with its horoscope is dear to work out, so members share them from a pool of patterns.
 * Name, community, town, career and height are drawn afresh, so combinations do not repeat.
 */
export function createDetailsInventor(config: Config, now: number) {
  const patterns = Array.from({ length: PATTERNS }, (_, index) =>
    inventPattern(config, FIRST_SERIAL + index, now),
  );
  const casting = patterns.filter(({ who }) => castsHoroscopes(who.community.religion));
  const others = patterns.filter(({ who }) => !castsHoroscopes(who.community.religion));

  return (chance: Chance) => {
    const community = drawCommunity(chance);
    const { religion, caste, motherTongue } = community;
    const shared = chance.pick(castsHoroscopes(religion) ? casting : others);
    const { who, details: pattern } = shared;
    const { city, taluka, district, state } = drawTown(chance, community);
    const first = drawGivenName(chance, community, who.gender === 'Female' ? 'women' : 'men');
    const father = drawGivenName(chance, community, 'fathers');
    const last = drawSurname(chance, community);
    const script = chance.odds(0.2) ? 'devanagari' : 'latin';
    const wanted = pattern.partnerpreferences;

    const details: WholeDetails = {
      personalDetails: {
        ...pattern.personalDetails,
        firstName: first[script],
        middleName: who.hasMiddleName ? father[script] : null,
        lastName: last[script],
        religion,
        caste,
        subCaste: community.subCastes[0] ?? null,
        motherTongue,
      },
      basicDetails: {
        ...pattern.basicDetails,
        ...inventCareer(chance, who.age),
        height: pattern.basicDetails.height + chance.whole(-3, 3),
      },
      familyDetails: { ...pattern.familyDetails, fatherName: `${father[script]} ${last[script]}` },
      addressDetails: { ...pattern.addressDetails, city, taluka, district, state },
      partnerpreferences: {
        ...wanted,
        PPReligion: wanted.PPReligion && religion,
        PPCaste: wanted.PPCaste && caste,
        PPMotherTongue: wanted.PPMotherTongue && motherTongue,
        PPResidingState: wanted.PPResidingState && state,
        PPResidingCity: wanted.PPResidingCity && (city === 'Pune' ? city : `${city}, Pune`),
      },
    };
    const mailbox = `${first.latin}.${last.latin}`.toLowerCase().replace("'", '');
    return { details, mailbox, shared };
  };
}
