import { RegExpValidator } from '@eslint-community/regexpp';
import { parseSync, Visitor, type Node, type ObjectExpression } from 'oxc-parser';
import { isKnown, isStandard, isSupported, namesUnder, placedAt } from './compat-data.ts';
import type { Feature, Use } from './compat-data.ts';
import { missingFromElement } from './element-features.ts';
import { missingFromStyles } from './style-features.ts';

const OWNERS = ['javascript.builtins', 'api'];
const GLOBAL_OBJECTS = ['window', 'self', 'globalThis'];
const NAMED_AFTER_CLASS = ['crypto', 'document', 'history', 'navigator', 'performance', 'screen'];
const SELECTOR_CALLS = ['querySelector', 'querySelectorAll', 'closest', 'matches'];
const FLAGS = { d: 'hasIndices', v: 'unicodeSets' };

/** The minifier's own names are shorter. */
const SHORTEST_GLOBAL = 4;

const missing = (features: (Feature | undefined)[]) =>
  features.filter((feature) => feature !== undefined).filter((feature) => !isSupported(feature));

const globalFeature = (name: string) =>
  [...OWNERS, 'api.Window'].map((owner) => `${owner}.${name}`).find(isKnown);

/**
 * Built code has no types, so a member is judged by its name: it is missing if no class of the
 * targets has a member of that name. Only reading one throws nothing, and is not counted.
 */
const MISSING_MEMBERS = (() => {
  const classes = OWNERS.flatMap((owner) => namesUnder(owner).map((name) => `${owner}.${name}`));
  const missingByName = new Map<string, Feature>();
  const present = new Set<string>();
  for (const owner of classes.filter((feature) => isSupported(feature))) {
    for (const name of namesUnder(owner)) {
      if (isSupported(`${owner}.${name}`)) present.add(name);
      else if (isStandard(`${owner}.${name}`) && !missingByName.has(name))
        missingByName.set(name, `${owner}.${name}`);
    }
  }
  for (const name of present) missingByName.delete(name);
  return missingByName;
})();

function nameOf(node: Node | undefined): string | undefined {
  if (node?.type === 'Identifier') return node.name;
  return node?.type === 'MemberExpression' && !node.computed ? node.property.name : undefined;
}

/** The text of a string or a template, with a letter for each part that is worked out. */
function textOf(node: Node | undefined): string | undefined {
  if (node?.type === 'Literal') return typeof node.value === 'string' ? node.value : undefined;
  return node?.type === 'TemplateLiteral'
    ? node.quasis.map(({ value }) => value.cooked ?? value.raw).join('x')
    : undefined;
}

const entriesOf = ({ properties }: ObjectExpression) =>
  properties.flatMap((entry) =>
    entry.type === 'Property' && !entry.computed
      ? [{ key: nameOf(entry.key) ?? textOf(entry.key) ?? '', value: entry.value }]
      : [],
  );

function missingFromPattern(pattern: string, flags = ''): Feature[] {
  const features = Object.entries(FLAGS)
    .filter(([flag]) => flags.includes(flag))
    .map(([, name]) => `javascript.builtins.RegExp.${name}`);
  const note = (name: string) => features.push(`javascript.regular_expressions.${name}`);
  try {
    new RegExpValidator({
      onLookaroundAssertionEnter: (_start, kind) => note(`${kind}_assertion`),
      onModifiersEnter: () => note('modifier'),
    }).validatePattern(pattern);
  } catch {
    // A string may be a part of a pattern, or none. What was read before the error still counts.
  }
  return missing(features);
}

const featuresIn = (uses: Use[]) => uses.map(({ feature }) => feature);

/** Any string may become a pattern, and a library may carry its style sheet in one. */
const missingFromText = (text = '') => [
  ...(text.includes('(?') ? missingFromPattern(text) : []),
  ...(/\{\s*[\w-]+:[^}]*;/.test(text) ? featuresIn(missingFromStyles(text)) : []),
];

function missingFromMember(owner: string, name: string, isOnlyRead: boolean): Feature[] {
  if (GLOBAL_OBJECTS.includes(owner)) return missing([globalFeature(name)]);
  const className = NAMED_AFTER_CLASS.includes(owner)
    ? owner.replace(/^./, (letter) => letter.toUpperCase())
    : owner;
  const exact = [
    `api.${owner}.${name}_static`,
    ...OWNERS.map((kind) => `${kind}.${className}.${name}`),
  ].find(isKnown);
  return missing([exact ?? (isOnlyRead ? undefined : MISSING_MEMBERS.get(name))]);
}

/** JSX is built into calls such as `jsx('div', { popover: 'auto' })`. */
function missingFromJsx(tag: string, props: ObjectExpression): Feature[] {
  const entries = entriesOf(props);
  const style = entries.find(({ key }) => key === 'style')?.value;
  const declarations = (style?.type === 'ObjectExpression' ? entriesOf(style) : []).map(
    ({ key, value }) => `${key.replace(/[A-Z]/g, '-$&').toLowerCase()}:${textOf(value) ?? 0}`,
  );
  return [
    ...missingFromElement(
      tag,
      entries.map(({ key, value }) => [key, textOf(value) ?? '']),
    ),
    ...featuresIn(missingFromStyles(declarations.join(';'), 'declarationList')),
  ];
}

function missingFromCall(callee: string, [first, second]: Node[]): Feature[] {
  const text = textOf(first);
  if (callee === 'RegExp') return missingFromPattern('', textOf(second));
  if (text === undefined) return [];
  if (callee === 'matchMedia') return featuresIn(missingFromStyles(`@media ${text}{}`));
  if (SELECTOR_CALLS.includes(callee)) return featuresIn(missingFromStyles(`${text}{}`));
  return second?.type === 'ObjectExpression' && isKnown(`html.elements.${text}`)
    ? missingFromJsx(text, second)
    : [];
}

/** The built-ins, Web APIs, patterns, elements and styles in a built script that a target lacks. */
export function missingFromScript(code: string): Use[] {
  const { program, errors } = parseSync('built.js', code);
  if (errors[0]) throw new Error(`A built script cannot be read: ${errors[0].message}`);
  const uses: Use[] = [];
  const add = (node: Node, features: Feature[]) => uses.push(...placedAt(node.start, features));
  // A visitor meets a member's name and an object's key as identifiers too.
  const notGlobals = new Set<Node>();
  const onKey = ({ key }: { key: Node }) => void notGlobals.add(key);
  const calledOrSet = new Set<Node>();
  function onCall(node: Node & { callee: Node; arguments: Node[] }) {
    calledOrSet.add(node.callee);
    add(node, missingFromCall(nameOf(node.callee) ?? '', node.arguments));
  }

  new Visitor({
    Property: onKey,
    PropertyDefinition: onKey,
    MethodDefinition: onKey,
    CallExpression: onCall,
    NewExpression: onCall,
    AssignmentExpression: ({ left }) => void calledOrSet.add(left),
    MemberExpression(node) {
      if (node.computed) return;
      notGlobals.add(node.property);
      const { object, property } = node;
      add(property, missingFromMember(nameOf(object) ?? '', property.name, !calledOrSet.has(node)));
    },
    Identifier(node) {
      if (node.name.length >= SHORTEST_GLOBAL && !notGlobals.has(node))
        add(node, missing([globalFeature(node.name)]));
    },
    Literal(node) {
      if ('regex' in node) add(node, missingFromPattern(node.regex.pattern, node.regex.flags));
      else add(node, missingFromText(textOf(node)));
    },
    TemplateLiteral: (node) => void add(node, missingFromText(textOf(node))),
  }).visit(program);
  return uses;
}
