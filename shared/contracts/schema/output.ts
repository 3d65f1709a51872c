import { array, boolean, mixed, number, object, string, type ISchema, type ObjectShape } from 'yup';

export const text = string().defined();
export const integer = number().integer().defined();
export const decimal = number().defined();
export const bool = boolean().defined();
/** ISO 8601, in UTC. */
export const instant = text.meta({ format: 'date-time' });
/** YYYY-MM-DD, in India. */
export const day = text.meta({ format: 'date' });

export const textOrList = mixed<string | string[]>((value): value is string | string[] =>
  [value].flat().every((each) => typeof each === 'string'),
).meta({ type: 'string', orList: true });

export const oneOf = <T extends string>(values: readonly T[]) => string().oneOf(values).defined();
export const list = <T>(item: ISchema<T>) => array(item).defined();
export const record = <Shape extends ObjectShape>(shape: Shape) => object(shape).defined();

/** The answer of a call that has nothing to say but that it worked. */
export const done = record({});

export const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
