import { Visitor } from 'oxc-parser';
import type { Expression, JSXElement, JSXEmptyExpression, JSXFragment } from 'oxc-parser';
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from '#shared/domain/languages.ts';
import { parse, type SourceFile } from './source-files.ts';

export interface Tree {
  [key: string]: string | string[] | Tree;
}
/** Each language's texts, by namespace. */
export type Catalogues = Record<Language, Record<string, Tree>>;

function flatten(tree: Tree | string[], prefix = ''): [string, string][] {
  return Object.entries<Tree[string]>(tree).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

const textsOf = (namespaces: Record<string, Tree>) =>
  new Map(Object.entries(namespaces).flatMap(([name, tree]) => flatten(tree, `${name}:`)));

const placeholdersOf = (text: string) =>
  [...new Set(text.match(/{{.*?}}|<\/?\w+\/?>/g))].toSorted().join(' ');

/** Every language has English's keys and no others, each with the same placeholders. */
export function translationProblems(catalogues: Catalogues): string[] {
  const english = textsOf(catalogues[DEFAULT_LANGUAGE]);
  return LANGUAGES.flatMap((language) => {
    const texts = textsOf(catalogues[language]);
    const extra = [...texts.keys()].filter((key) => !english.has(key));
    return [
      ...extra.map((key) => `${language} has ${key}, which English has not`),
      ...[...english].flatMap(([key, original]) => {
        const text = texts.get(key);
        if (!text?.trim()) return [`${language} lacks ${key}`];
        const same = placeholdersOf(text) === placeholdersOf(original);
        return same ? [] : [`${language} changes the placeholders of ${key}`];
      }),
    ];
  });
}

const escapeRegExp = (text: string) => text.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&');

/** A file's strings, and a pattern for each template such as `reason.${reason}`. */
function mentionsIn(source: SourceFile) {
  const strings = new Set<string>();
  const templates: RegExp[] = [];
  new Visitor({
    Literal({ value }) {
      if (typeof value === 'string') strings.add(value);
    },
    TemplateLiteral({ quasis }) {
      const parts = quasis.map(({ value }) => value.raw);
      if (/^[\w-]+[.:]/.test(parts[0] ?? '') || /^\.\w+$/.test(parts.at(-1) ?? '')) {
        templates.push(new RegExp(`^${parts.map(escapeRegExp).join('.+')}$`));
      }
    },
  }).visit(parse(source).program);
  const has = (key: string) => strings.has(key) || templates.some((template) => template.test(key));
  return {
    has,
    names: (namespace: string) =>
      strings.has(namespace) || source.code.includes(`/${namespace}.json`),
  };
}

/** A key is used when a file names it in full, or names its namespace and the rest of it. */
export function unusedTexts(catalogues: Catalogues, sources: SourceFile[]): string[] {
  const files = sources.map(mentionsIn);
  return [...textsOf(catalogues[DEFAULT_LANGUAGE]).keys()]
    .filter((fullKey) => {
      const [namespace = '', key = ''] = fullKey.replace(/_(zero|one|other|plans)$/, '').split(':');
      return !files.some(
        ({ has, names }) => has(`${namespace}:${key}`) || (names(namespace) && has(key)),
      );
    })
    .map((key) => `nothing uses ${key}`);
}

/** Attributes and props whose value a person reads or hears. */
const SPOKEN =
  /^(alt|title|label|placeholder|hint|lead|heading|error|aria-(label|description|valuetext)|\w+Label)$/;
/** An address, such as /admin, is the same in every language. */
const hasWords = (text: string) => /\p{L}{2}/u.test(text.replace(/^\s*(https:)?\/\S+\s*$/, ''));

function literalsOf(node: Expression | JSXEmptyExpression): string[] {
  if (node.type === 'Literal') return typeof node.value === 'string' ? [node.value] : [];
  if (node.type === 'TemplateLiteral') return node.quasis.map(({ value }) => value.raw);
  if (node.type === 'ConditionalExpression')
    return [node.consequent, node.alternate].flatMap(literalsOf);
  return node.type === 'LogicalExpression' ? literalsOf(node.right) : [];
}

/** Words in a component that did not come through the translations. */
export function bareStrings(source: SourceFile): string[] {
  const bare: string[] = [];
  const visitChildren = ({ children }: JSXElement | JSXFragment) => {
    for (const child of children) {
      if (child.type === 'JSXText') bare.push(child.value.replaceAll(/&\w+;/g, ''));
      if (child.type === 'JSXExpressionContainer') bare.push(...literalsOf(child.expression));
    }
  };
  new Visitor({
    JSXElement: visitChildren,
    JSXFragment: visitChildren,
    JSXAttribute({ name, value }) {
      if (name.type !== 'JSXIdentifier' || !SPOKEN.test(name.name)) return;
      if (value?.type === 'Literal') bare.push(value.value);
      if (value?.type === 'JSXExpressionContainer') bare.push(...literalsOf(value.expression));
    },
  }).visit(parse(source).program);
  return bare.filter(hasWords).map((text) => `${source.file} has the bare string "${text.trim()}"`);
}
