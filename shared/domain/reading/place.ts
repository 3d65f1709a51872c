import { PLACES } from '../places/gazetteer.ts';
import { FORMER_NAMES, LOCALITIES } from '../places/towns.ts';
import { parseState } from '../states.ts';
import { Lexicon, type Token } from './lexicon.ts';
import {
  fused,
  hierarchy,
  isOneOf,
  namesAmong,
  scanPhrases,
  thingOf,
  withStatedParents,
  type Thing,
} from './things.ts';
import { wordSet } from './words.ts';

const englishName = (line: string) => line.slice(0, line.indexOf('|'));

const presentNames = new Map([
  ...Object.entries(FORMER_NAMES).map(([line, name]) => [englishName(line), name] as const),
  ['New Delhi', 'Delhi'],
]);

/** In these states, a name that has changed elsewhere belongs to a place that has kept it. */
const NAMESAKES = { Bihar: 'Aurangabad', Chhattisgarh: 'Bijapur' };

const termFor = (name: string) =>
  Object.values(NAMESAKES).includes(name) ? name : (presentNames.get(name) ?? name);

const lexicon = new Lexicon(PLACES.map(({ en, names }) => [termFor(en), names]));

const localities = Object.fromEntries(
  Object.entries(LOCALITIES).map(([city, lines]) => [city, lines.map(englishName)]),
);
const cityAround = hierarchy(localities, {
  Mumbai: 'Mumbai City, Mumbai Suburban',
  Bengaluru: 'Bengaluru Urban',
  Kanpur: 'Kanpur Nagar',
  Delhi: `Central Delhi, East Delhi, North Delhi, North East Delhi, North West Delhi, Shahdara,
    South Delhi, South East Delhi, South West Delhi, West Delhi`,
});

/** The district or the larger city that an address gives in place of a locality's own city. */
const addressedAs = hierarchy({
  Pune: 'Pimpri-Chinchwad',
  Haveli: 'Pune, Pimpri-Chinchwad',
  Mulshi: 'Pune, Pimpri-Chinchwad',
  Mumbai: 'Navi Mumbai, Thane',
  Thane: 'Navi Mumbai',
  Raigad: 'Navi Mumbai',
  Panvel: 'Navi Mumbai',
});

/** Pune Road is not in Pune, and may be named after both its ends. */
const ROAD = wordSet(`road rd marg highway hwy expressway bypass रोड रस्ता मार्ग महामार्ग हायवे हाईवे
  बायपास`);
/** Nor is Kalyan Nagar in Kalyan. */
const AREA = wordSet(`naka phata chowk gate street lane galli nagar colony society park vihar
  apartment apartments niwas bhavan bhawan hospital नाका फाटा चौक गेट गल्ली गली नगर कॉलनी कॉलोनी सोसायटी पार्क विहार
  निवास भवन`);
const FILLER =
  wordSet(`at post mu po ap tal taluka tq tehsil dist district city village near in east
  west e w india मु पो मुपो मुक्काम पोस्ट ता तालुका तहसील जि जिल्हा जिला शहर ग्राम जवळ पूर्व पश्चिम भारत`);

/** Makes one unknown word of a street or an area that is named after a known place. */
function withStreets(tokens: Token[]): Token[] {
  const done: Token[] = [];
  for (const token of tokens) {
    const reach = isOneOf(ROAD, token) ? 2 : Number(isOneOf(AREA, token));
    let from = done.length;
    while (done.length - from < reach && done[from - 1]?.term !== undefined) from--;
    done.push(from < done.length ? fused([...done.splice(from), token]) : token);
  }
  return done;
}

/** A state's name is kept whole, since the West of West Bengal is no filler. */
function namesIn(tokens: Token[]): Token[] {
  const words = tokens.flatMap((token) => token.words);
  const isState = tokens.length > 1 && parseState(words.join('')).ok;
  return isState ? [{ words }] : namesAmong(withStreets(tokens), FILLER);
}

export const hasNamesake = (state: string) => Object.hasOwn(NAMESAKES, state);

function placeOf(name: Token): Thing {
  const letters = name.words.join('');
  const state = name.term === undefined ? parseState(letters) : undefined;
  if (state?.ok) return { key: state.value, within: [], background: true };
  return { ...thingOf(name, cityAround), background: /^\d+$/.test(letters) };
}

/** "Aurangabad" asks for both cities of that name, and "Sambhajinagar" for Maharashtra's alone. */
function withNamesakes(place: Thing, others: readonly Thing[]): Thing {
  for (const [state, name] of Object.entries(NAMESAKES)) {
    const present = presentNames.get(name) ?? name;
    if (place.key === present) return { ...place, within: [name] };
    if (place.key !== name) continue;
    const isThere = others.some(({ key }) => key === state);
    return isThere ? { key: `${name}, ${state}`, within: [name] } : { ...place, within: [present] };
  }
  return place;
}

export function readPlace(text: string): Thing[] {
  const places = scanPhrases(lexicon, text).flatMap(namesIn).map(placeOf);
  return withStatedParents(places, addressedAs).map((place) => withNamesakes(place, places));
}
