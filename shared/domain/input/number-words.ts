// prettier-ignore
const ONE_TO_TWELVE = [
  'एक', 'दोन|दो', 'तीन', 'चार', 'पा[ंँ]?च', 'सहा|छह|छः', 'सात', 'आठ', 'नऊ|नौ', 'दहा|दस',
  'अकरा|ग्यारह', 'बारा|बारह',
].map((names) => new RegExp(`(?:${names})(?![\\p{L}\\p{M}])`, 'gu'));

/** Marathi and Hindi numbers up to twelve as figures: पाच is 5, साडेतीन 3½ and पावणे सात 6¾. */
export const withFigures = (text: string) =>
  ONE_TO_TWELVE.reduce((rest, name, index) => rest.replace(name, `${index + 1}`), text)
    .replace(/दीड|डेढ़?/g, '1½')
    .replace(/अडीच|ढाई/g, '2½')
    .replace(/सा[डढ]़?े ?(\d+)/g, '$1½')
    .replace(/स(?:व्)?वा ?(\d*)/g, (_, whole: string) => `${whole || 1}¼`)
    .replace(/(?:पावणे|पौने) ?(\d+)/g, (_, next: string) => `${Number(next) - 1}¾`);

const QUARTERS = ' ¼½¾';

/** Writes each fraction afresh, given the number of quarters in it. */
export const withQuarters = (text: string, write: (quarters: number) => string) =>
  text.replace(/ ?([¼½¾])/g, (_, fraction: string) => write(QUARTERS.indexOf(fraction)));
