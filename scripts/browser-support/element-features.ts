import { isKnown, isSupported, type Feature } from './compat-data.ts';

/** What an element uses that a target lacks. An attribute's value is empty where it is not known. */
export function missingFromElement(tag: string, attributes: [string, string][]): Feature[] {
  const element = [`html.elements.${tag}`, `svg.elements.${tag}`].find(isKnown);
  const features = attributes.flatMap(([name, value]) => {
    const lower = name.toLowerCase();
    const attribute = [`${element}.${lower}`, `html.global_attributes.${lower}`].find(isKnown);
    return attribute ? [attribute, `${attribute}.${value}`, `${element}.${lower}_${value}`] : [];
  });
  return [...(element ? [element] : []), ...features].filter((feature) => !isSupported(feature));
}
