/** Mistakes that Tesseract makes with confidence, and every time. */
const SLIPS: [seen: RegExp, meant: string][] = [
  [/\u200c|(?<!र्)\u200d/g, ''],
  [/^(प्रात|नम):/, '$1ः'],
  [/^[¥र%]₹?(?=\d)/, '₹'],
  // In many typefaces I and l are one shape, and no word begins like this.
  [/^l(?=[mnqrs][a-z]{2}|yer|yengar)/, 'I'],
  // The Marathi model does not know ऋ, with which several common names begin.
  [/^(?:क्र|त्रह|क्रह)(?=ष|तु|चा)/, 'ऋ'],
  // A dot that touches a vowel sign is lost, or taken for part of it.
  [/^बैक/, 'बैंक'],
  [/^ऑकार/, 'ओंकार'],
  [/क्ट्?ब(?=र)/, 'क्टूब'],
];

export const respelt = (word: string) =>
  SLIPS.reduce((text, [seen, meant]) => text.replace(seen, meant), word);
