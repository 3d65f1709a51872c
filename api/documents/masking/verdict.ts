import type { Masking } from '#shared/domain/masking.ts';
import type { DocumentType } from '#shared/domain/uploads.ts';
import type { Findings } from './mask-page.ts';

const lacksNumber = ({ hasPrint, valid, alreadyMasked }: Findings) =>
  hasPrint && valid + alreadyMasked === 0;

/** A document of no stated type is taken for an Aadhaar, and so is any with an Aadhaar's digits. */
export function judgeMasking(pages: Findings[], type: DocumentType | null | undefined): Masking {
  const any = (key: keyof Findings) => pages.some((page) => page[key]);
  if (any('doubtful') || any('isUnfinished')) return 'unsure';
  const hasDigits = any('valid') || any('virtualIds');
  const isAadhaar = hasDigits || (type ?? 'aadhaar') === 'aadhaar';
  // Each side of an Aadhaar shows its number, masked or not. If none was seen, it may be missed.
  if (isAadhaar && pages.some(lacksNumber)) return 'unsure';
  return hasDigits || any('codes') ? 'masked' : 'clear';
}
