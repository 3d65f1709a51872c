import { parse, walk, type CssNode, type Declaration, type WalkContext } from 'css-tree';
import { isKnown, isSupported, namesUnder, type Feature, type Use } from './compat-data.ts';

/** The data files some functions under their kind of value, as `css.types.color.color-mix`. */
const VALUE_KINDS = ['css.types', ...namesUnder('css.types').map((kind) => `css.types.${kind}`)];

/** The data has one entry for each of these families of units. */
const UNIT_FAMILIES: [RegExp, string][] = [
  [/^dv/, 'viewport_percentage_units_dynamic'],
  [/^lv/, 'viewport_percentage_units_large'],
  [/^sv/, 'viewport_percentage_units_small'],
  [/^cq/, 'container_query_length_units'],
];

const unitFeature = (unit: string) =>
  `css.types.length.${UNIT_FAMILIES.find(([start]) => start.test(unit))?.[1] ?? unit}`;

/** Outside `@font-face` and the like, a declaration sets a property. */
function propertyFeature({ property }: Declaration, { atrule }: WalkContext): Feature {
  const descriptor = `css.at-rules.${atrule?.name}.${property}`;
  return isKnown(descriptor) ? descriptor : `css.properties.${property}`;
}

const isNotOrOr = (node: CssNode) =>
  node.type === 'Identifier' && ['not', 'or'].includes(node.name);

function featuresOf(node: CssNode, within: WalkContext): Feature[] {
  switch (node.type) {
    case 'Atrule':
      return [`css.at-rules.${node.name}`];
    case 'Feature':
      return [`css.at-rules.media.${node.name}`];
    case 'FeatureRange':
      return within.atrule?.name === 'media' ? ['css.at-rules.media.range_syntax'] : [];
    case 'Condition':
      // The data has no entry for a bare `not`, which came together with `or`.
      return within.atrule?.name === 'media' && node.children.some(isNotOrOr)
        ? ['css.at-rules.media.or_syntax']
        : [];
    case 'NestingSelector':
      return ['css.selectors.nesting'];
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return [`css.selectors.${node.name}`];
    case 'Nth':
      return node.selector ? ['css.selectors.nth-child.of_syntax'] : [];
    case 'Declaration':
      return [propertyFeature(node, within)];
    case 'Dimension':
      return [unitFeature(node.unit)];
    case 'Function':
      return VALUE_KINDS.map((kind) => `${kind}.${node.name}`)
        .filter(isKnown)
        .slice(0, 1);
    case 'Identifier':
      return within.declaration && !within.function
        ? [`${propertyFeature(within.declaration, within)}.${node.name}`]
        : [];
    default:
      return [];
  }
}

/** A prefixed name is meant for one browser alone. */
const isPrefixed = (name: unknown) => typeof name === 'string' && /^-\w/.test(name);

/** The prefixes with which the bundler has repeated a declaration. */
const prefixesOf = ({ property }: Declaration, { block }: WalkContext) =>
  (block?.children.toArray() ?? []).flatMap((twin) =>
    twin.type === 'Declaration' && twin.property.endsWith(`-${property}`)
      ? [twin.property.slice(0, -property.length)]
      : [],
  );

/** What a style sheet, or a part of one, uses that a target lacks. */
export function missingFromStyles(
  css: string,
  context: 'stylesheet' | 'declarationList' = 'stylesheet',
): Use[] {
  const uses: Use[] = [];
  const asked: Set<Feature>[] = [];
  const isQuestion = (node: CssNode) => node.type === 'Atrule' && node.name === 'supports';
  walk(parse(css, { context, positions: true, parseCustomProperty: true }), {
    enter(this: WalkContext, node: CssNode) {
      if (isQuestion(node)) asked.push(new Set());
      const declaration = node.type === 'Declaration' ? node : this.declaration;
      if (isPrefixed(declaration?.property) || ('name' in node && isPrefixed(node.name))) return;
      const prefixes = declaration ? prefixesOf(declaration, this) : [];
      for (const feature of featuresOf(node, this)) {
        // `@supports` excuses the features that it asks about, and no others.
        if (this.atrulePrelude && this.atrule && isQuestion(this.atrule))
          asked.at(-1)?.add(feature);
        else if (!asked.some((set) => set.has(feature)) && !isSupported(feature, { prefixes }))
          uses.push({ feature, offset: node.loc?.start.offset ?? 0 });
      }
    },
    leave(node: CssNode) {
      if (isQuestion(node)) asked.pop();
    },
  });
  return uses;
}
