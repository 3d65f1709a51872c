import type { Masking } from '#shared/domain/masking.ts';
import type { DocumentType } from '#shared/domain/uploads.ts';
import type { Findings } from './mask-page.ts';

/** A document of no stated type is taken for an Aadhaar. */
export function judgeMasking(pages: Findings[], type: DocumentType | null | undefined): Masking {
  const any = (key: keyof Findings) => pages.some((page) => page[key]);
  if (any('doubtful') || any('isUnfinished')) return 'unsure';
  // Every Aadhaar shows its number, masked or not. If none was seen, it may have been missed.
  const isAadhaar = (type ?? 'aadhaar') === 'aadhaar';
  if (isAadhaar && any('hasPrint') && !any('valid') && !any('alreadyMasked')) return 'unsure';
  return any('valid') || any('codes') ? 'masked' : 'clear';
}
