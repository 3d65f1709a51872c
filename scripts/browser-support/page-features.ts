import { parse, type DefaultTreeAdapterTypes } from 'parse5';
import { placedAt, type Use } from './compat-data.ts';
import { missingFromElement } from './element-features.ts';
import { missingFromStyles } from './style-features.ts';

/** Every page of the portal carries the same style sheet. */
const sheets = new Map<string, Use[]>();

function missingFromSheet(css: string): Use[] {
  const uses = sheets.get(css) ?? missingFromStyles(css);
  sheets.set(css, uses);
  return uses;
}

function missingFromNode(node: DefaultTreeAdapterTypes.ChildNode): Use[] {
  const start = node.sourceCodeLocation?.startOffset ?? 0;
  if ('value' in node && node.parentNode?.nodeName === 'style')
    return missingFromSheet(node.value).map((use) => ({ ...use, offset: start + use.offset }));
  if (!('tagName' in node)) return [];
  const style = node.attrs.find(({ name }) => name === 'style')?.value ?? '';
  const features = [
    ...missingFromElement(
      node.tagName,
      node.attrs.map(({ name, value }) => [name, value]),
    ),
    ...missingFromStyles(style, 'declarationList').map(({ feature }) => feature),
  ];
  return [...placedAt(start, features), ...node.childNodes.flatMap(missingFromNode)];
}

/** The elements, attributes and styles in a built page that a target lacks. */
export const missingFromPage = (html: string): Use[] =>
  parse(html, { sourceCodeLocationInfo: true }).childNodes.flatMap(missingFromNode);
