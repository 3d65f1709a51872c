import { plainText } from '#shared/domain/input/clean.ts';

/** Married or engaged, dead, gone from the bureau, or not to be shown. */
// prettier-ignore
const NO_LONGER_LOOKING = new RegExp([
  String.raw`(?<!(?:not|never|un)[ -]?)\b(?:married|engaged)\b|\bengagement\b|^(?:fixed|done)\b|^(?:settled|close)$`,
  String.raw`\b(?:marriage|wedding|match|shaa?di|lagna|rishta)\b.{0,20}\b(?:fix|final|done|settled|over|th?ar[a]?l|[zj]h?al|jam|ho ga|pakk|tay)`,
  String.raw`\b(?:died|deceased|passed away|expired|closed|cancel+ed|cancel|withdrawn?|deleted?|removed?|inactive|hold|blocked|blacklist(?:ed)?|fraud|fake|refunded)\b`,
  String.raw`\b(?:do not|don['’]?t|not to) (?:be )?(?:show|share|list|send|contact|call)|\bnot (?:looking|interested)|\bno longer\b`,
  '(?:लग्न|विवाह|शादी|रिश्ता|संबंध|सोयरीक).{0,20}(?:ठर|जम|जुळ|झाल|निश्चित|संपन्न|तय|पक्क|हो (?:ग|चुक))',
  '^(?:ठरल|जमल|जुळल)|साखरपुडा|सगाई|मंगनी|(?<![अऀ-ॿ])विवाह[िी]त|शादीशुदा',
  'मयत|निधन|मृत्य|रद्द|कॅन्सल|कैंसल|(?<![ऀ-ॿ])बंद|स्थगित|थांब[वल]|काढून टाक|हटा|(?:दाखवू|पाठवू|देऊ) न(?:का|ये)|(?:न|मत|नहीं) दिखा',
].join('|'), 'u');

/** Whether someone should read this before the person is listed. It errs towards yes. */
export const stopsListing = (remark: string) => NO_LONGER_LOOKING.test(plainText(remark));
