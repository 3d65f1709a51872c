import type { Role } from '#shared/domain/staff.ts';

export const PAYMENT_READERS: readonly Role[] = ['owner', 'support'];
