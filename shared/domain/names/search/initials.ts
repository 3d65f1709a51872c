/** Devanagari writes an initial as the name of the Latin letter. Longer names come first. */
const LETTERS = new Map(
  `डब्ल्यू:w डब्लू:w क्यू:q एक्स:x व्ही:v वाय:y वाई:y झेड:z ज़ेड:z जेड:z एफ़:f एफ:f एच:h आय:i आई:i एल:l एम:m
  एन:n आर:r एस:s बी:b सी:c डी:d जी:g जे:j के:k पी:p टी:t यू:u वी:v ए:a ई:e ओ:o`
    .split(/\s+/)
    .map((pair) => [pair.slice(0, -2), pair.slice(-1)]),
);
const ANY_LETTER = new RegExp([...LETTERS.keys()].join('|'), 'g');

/** केसी gives "kc". Nothing, unless the whole word is initials in Devanagari. */
export function latinInitials(word: string): string | undefined {
  const names = word.match(ANY_LETTER);
  return names?.join('') === word ? names.map((name) => LETTERS.get(name)).join('') : undefined;
}
