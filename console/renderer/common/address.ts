import { Schema, ValidationError, type AnyObjectSchema, type InferType } from 'yup';

export type Parameter = string | string[] | number | boolean | null | undefined;

/** Blank values take their parameter out of the address. */
export type AddressChanges<Values> = { [Name in keyof Values]?: Parameter };

const FLAGS = new Map([
  ['true', true],
  ['false', false],
]);

/** Reads each parameter on its own, so that one mistyped value does not cost the others. */
export function readAddress<Shape extends AnyObjectSchema>(schema: Shape, params: URLSearchParams) {
  const values: Record<string, unknown> = {};
  const unreadable: string[] = [];
  for (const [name, field] of Object.entries(schema.fields as Record<string, unknown>)) {
    const text = params.get(name);
    if (!text || !(field instanceof Schema)) continue;
    try {
      values[name] = field.validateSync(
        field.type === 'boolean' ? (FLAGS.get(text) ?? text) : text,
      );
    } catch (error) {
      if (!(error instanceof ValidationError)) throw error;
      unreadable.push(name);
    }
  }
  return { values: values as Partial<InferType<Shape>>, unreadable };
}

export function withChanges(params: URLSearchParams, changes: Record<string, Parameter>) {
  const changed = new URLSearchParams(params);
  for (const [name, value] of Object.entries(changes)) {
    if (Array.isArray(value)) {
      changed.delete(name);
      for (const each of value) changed.append(name, each);
    } else if (value == null || value === '') changed.delete(name);
    else changed.set(name, String(value));
  }
  return changed;
}

/** The address of a list with these filters applied. */
export function addressOf(path: string, filters: Record<string, Parameter>): string {
  const query = withChanges(new URLSearchParams(), filters).toString();
  return query ? `${path}?${query}` : path;
}
