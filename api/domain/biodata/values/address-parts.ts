// Finds the town, taluka, district and state among the words of an Indian address.
import { parseState } from '#shared/domain/states.ts';
import { anyOf, either, partsOf, whole, withoutFullStop, wordsIn } from '../text.ts';
import { knownPlace } from './places.ts';

const MARKS = {
  city: `मु(?:क्काम)?[ ./+]*पो(?:स्ट)?, मुक्काम, मु(?=\\.), ग्राम(?:[ +व]{1,3}पो(?:स्ट)?)?, गा[ँं]?व(?= ?[:-]), ^गा[ँं]व, a/p, a\\.p(?=\\. \\S),
    at(?: ?[&/+] ?| and |[ .]*)po(?:st)?, ^at, mu[ .]*po(?:st)?, vill(?:age)?(?: ?[&+] ?po(?:st)?)?, v\\.?p\\.?o, city(?= ?[:-]), शहर(?= ?[:-])`,
  post: 'पो(?=\\.), पोस्ट, post, p\\.o, थाना',
  taluka: 'ता, तालुका, तहसील, तह, tal, taluka, taluk, tq, ta(?=\\.), tehsil, teh',
  district: 'जि, जिल्हा, ज़?िला, जनपद, dist, distt, district, jilha, jila, ji(?=\\.)',
  state: 'state(?= ?[:-]), राज्य',
};
const MARK = new RegExp(
  `${whole(
    Object.entries(MARKS)
      .map(([part, marks]) => `(?<${part}>${either(marks)})`)
      .join('|'),
  )}[ .:-]*`,
  'gi',
);
export const PIN_LABEL = /[ ,.(–-]*(?:pin(?: ?code)?|पिन(?: ?कोड)?)?[ .:–-]*$/i;
export const STREET =
  anyOf(`road, rd, marg, nagar, colony, society, apartments?, apt, flat, plot, house, lane, street, near,
  opp, behind, chowk, peth, sector, floor, wing, building, residency, park, vihar, रोड, मार्ग, नगर, कॉलनी, कॉलोनी,
  सोसायटी, गल्ली, गली, चौक, पेठ, जवळ, निवास, विहार, मोहल्ला, पास`);
const SHORT_STATES: Record<string, string> = {
  उप्र: 'UP',
  मप्र: 'MP',
  राज: 'Rajasthan',
  महा: 'Maharashtra',
};

function stateIn(part: string): string | undefined {
  const state = parseState(SHORT_STATES[part.replace(/[ .०]/g, '')] ?? part);
  return state.ok ? state.value : undefined;
}

/** A town at the end of a part that has no commas: "Gangapur Road Nashik". */
function townEnding(part: string): string | undefined {
  const words = part.split(/[ -]/);
  return [part, words.slice(-2).join(' '), words.at(-1) ?? ''].find(knownPlace);
}

/** The parts that "Tal." and the like name, and the rest in order. */
function markedParts(text: string) {
  const marks = [...text.matchAll(MARK)];
  const named: Record<string, string | undefined> = {};
  const before = partsOf(text.slice(0, marks[0]?.index));
  const after: string[] = [];
  for (const [at, { 0: mark, index, groups = {} }] of marks.entries()) {
    const [name, ...rest] = partsOf(text.slice(index + mark.length, marks[at + 1]?.index));
    after.push(...rest);
    const part = Object.keys(groups).find((each) => groups[each]) ?? '';
    // "Pune District" has its mark behind it.
    named[part] ??= (
      name ?? (at === marks.length - 1 ? (after.pop() ?? before.pop()) : undefined)
    )?.replace(/\.$/, '');
    // "ता. जि. सातारा" names both at once.
    if (part === 'district' && 'taluka' in named) named.taluka ??= named.district;
  }
  return { named, before, after };
}

export function partsOfAddress(text: string) {
  const { named, before, after } = markedParts(text.replace(/[ –-]+\d\d?\.?$/, ''));
  const plain = [...before, ...after]
    .map(withoutFullStop)
    .filter((part) => !/^(?:india|भारत)$/i.test(part));
  const state = [named.state ?? '', ...plain.toReversed()].map(stateIn).find(Boolean);
  const places = plain.filter((part) => !stateIn(part) || knownPlace(part));
  const isRural = Boolean(named.taluka ?? named.district);
  const lastPart = isRural ? before.at(-1) : places.at(-1);
  const town = (isRural ? before.slice(-1) : places.slice(-2)).map(townEnding).findLast(Boolean);
  const isName =
    lastPart !== undefined &&
    !/\d/.test(lastPart) &&
    !STREET.test(lastPart) &&
    wordsIn(lastPart).length <= 3;
  const city =
    named.city ?? named.post ?? town ?? (isName ? lastPart.replace(/^रा\. ?/, '') : named.taluka);
  const isCityGuessed = !named.city && !named.post && !town && !(isRural && isName);
  return { city, isCityGuessed, taluka: named.taluka, district: named.district, state, places };
}

export const hasMarkedPart = (text: string) => text.search(MARK) >= 0;
