import type { SchemaFieldDescription } from 'yup';

export type JsonSchema = Record<string, unknown>;

interface Meta {
  type?: string;
  format?: string;
  takesNumbers?: boolean;
  orList?: boolean;
  choices?: readonly string[];
}

/** Inputs take more than their parsed type: "5 ft 4 in" as well as 163, and unknown fields. */
type Direction = 'input' | 'output';

function shapeOf(field: SchemaFieldDescription, direction: Direction): JsonSchema {
  if ('fields' in field) {
    const entries = Object.entries(field.fields);
    return {
      type: 'object',
      properties: Object.fromEntries(
        entries.map(([name, inner]) => [name, toJsonSchema(inner, direction)]),
      ),
      required: entries
        .filter(([, inner]) => 'optional' in inner && !inner.optional)
        .map(([name]) => name),
      ...(direction === 'output' && { additionalProperties: false }),
    };
  }
  if ('innerType' in field && field.innerType && !Array.isArray(field.innerType)) {
    return { type: 'array', items: toJsonSchema(field.innerType, direction) };
  }
  if (!('tests' in field)) return {};

  const meta = (field.meta ?? {}) as Meta;
  if (direction === 'input' && meta.takesNumbers) return { type: ['string', 'number'] };
  const type = field.tests.some(({ name }) => name === 'integer') ? 'integer' : field.type;
  const choices = meta.choices ?? field.oneOf;
  if (type === 'mixed' && !meta.type) return {};
  return {
    type: meta.type ?? type,
    ...(meta.format && { format: meta.format }),
    ...(choices.length > 0 && { enum: choices }),
  };
}

export function toJsonSchema(field: SchemaFieldDescription, direction: Direction): JsonSchema {
  const shape = shapeOf(field, direction);
  const shapes = [shape];
  if ('meta' in field && (field.meta as Meta | undefined)?.orList)
    shapes.push({ type: 'array', items: shape });
  if ('nullable' in field && field.nullable) shapes.push({ type: 'null' });
  return shapes.length > 1 ? { anyOf: shapes } : shape;
}
