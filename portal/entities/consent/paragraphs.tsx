/** Each line of `text` as a paragraph. The parent's grid spaces them. */
export function Paragraphs({ text }: { text: string }) {
  return text.split('\n').map((line) => <p key={line}>{line}</p>);
}
