import { PLACES } from '../places/gazetteer.ts';
import { FORMER_NAMES, LOCALITIES } from '../places/towns.ts';
import { parseState } from '../states.ts';
import { Lexicon, type Entry, type Token } from './lexicon.ts';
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

/** In these states, a name that has changed elsewhere still belongs to a place of their own. */
const NAMESAKES: Partial<Record<string, [renamed: string, namesake: string]>> = {
  Bihar: ['Chhatrapati Sambhajinagar', 'Aurangabad, Bihar'],
  Chhattisgarh: ['Vijayapura', 'Bijapur, Chhattisgarh'],
};

const lexicon = new Lexicon(
  PLACES.map(({ en, names }): Entry => [presentNames.get(en) ?? en, names]),
);

const localityIn = hierarchy(
  Object.fromEntries(
    Object.entries(LOCALITIES).map(([city, lines]) => [city, lines.map(englishName).join(', ')]),
  ),
);
const districtIn = hierarchy({
  Mumbai: 'Mumbai City, Mumbai Suburban',
  Bengaluru: 'Bengaluru Urban',
  Kanpur: 'Kanpur Nagar',
  Delhi: `Central Delhi, East Delhi, North Delhi, North East Delhi, North West Delhi, Shahdara,
    South Delhi, South East Delhi, South West Delhi, West Delhi`,
});
const cityAround = (term: string) => [...localityIn(term), ...districtIn(term)];

/** What comes before one of these is a street's name: Pune Road is not in Pune. */
const STREET = wordSet(`road rd marg highway hwy expressway bypass naka phata chowk gate street
  lane galli nagar colony society park vihar apartment apartments niwas bhavan
  रोड रस्ता मार्ग महामार्ग हायवे हाईवे बायपास नाका फाटा चौक गेट गल्ली गली नगर कॉलनी कॉलोनी सोसायटी
  पार्क विहार निवास भवन`);
const FILLER = wordSet(`at post po ap tal taluka tq tehsil dist district city village near in east
  west e w india मु पो मुपो मुक्काम पोस्ट ता तालुका तहसील जि जिल्हा जिला शहर ग्राम जवळ पूर्व पश्चिम भारत`);

/** "Mumbai-Pune Highway" is one street, but "Pune, Karve Road" without its comma is in Pune. */
function withStreets(tokens: Token[]): Token[] {
  const done: Token[] = [];
  for (const token of tokens) {
    let from = done.length;
    while (isOneOf(STREET, token) && done[from - 1]?.term !== undefined) from--;
    done.push(from < done.length ? fused([...done.splice(from), token]) : token);
  }
  return done;
}

export const hasNamesake = (state: string) => Object.hasOwn(NAMESAKES, state);

function placeOf(name: Token): Thing {
  const letters = name.words.join('');
  const state = name.term === undefined ? parseState(letters) : undefined;
  if (state?.ok) return { key: state.value, within: [], background: true };
  return { ...thingOf(name, cityAround), background: /^\d+$/.test(letters) };
}

export function readPlace(text: string): Thing[] {
  const places = scanPhrases(lexicon, text)
    .flatMap((tokens) => namesAmong(withStreets(tokens), FILLER))
    .map(placeOf);
  const [renamed, namesake = ''] = places.flatMap(({ key }) => NAMESAKES[key] ?? []);
  return withStatedParents(
    places.map((place) => (place.key === renamed ? { key: namesake, within: [] } : place)),
  );
}
