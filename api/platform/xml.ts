import { Parser } from 'htmlparser2';

export interface XmlElement {
  /** Without its namespace's prefix. */
  name: string;
  attributes: Record<string, string | undefined>;
  text: string;
}

/** Visits each element as it closes. It builds no tree, bears with broken XML, and reads no DTD. */
export function forEachElement(xml: string, visit: (element: XmlElement) => void): void {
  const open: XmlElement[] = [];
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        open.push({ name: tag.slice(tag.indexOf(':') + 1), attributes, text: '' });
      },
      ontext(text) {
        const element = open.at(-1);
        if (element) element.text += text;
      },
      onclosetag() {
        const element = open.pop();
        if (element) visit(element);
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
}

export function elementsIn(xml: string): XmlElement[] {
  const elements: XmlElement[] = [];
  forEachElement(xml, (element) => elements.push(element));
  return elements;
}
