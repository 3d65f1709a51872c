import type { Payment } from './model.ts';

export const rupees = (paise: number) => paise / 100;

export const paiseTaken = (payment: Payment) => payment.mismatchPaise ?? payment.amountPaise;
