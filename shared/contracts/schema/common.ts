import { body, optional, required } from './input.ts';
import { opaque, pageNumber, pageSize } from './kinds.ts';

// Inputs that the calls of many rooms share.

export const userId = required(opaque);
export const someone = body({ userId });

export const byPage = { page: optional(pageNumber), pageSize: optional(pageSize) };
