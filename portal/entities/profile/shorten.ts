/** Cuts a text to so many letters, never between a letter and its vowel sign. */
export function shorten(text: string, most: number): string {
  const letters = text.match(/\P{M}\p{M}*/gu) ?? [];
  return letters.length > most ? `${letters.slice(0, most).join('').trimEnd()}…` : text;
}
