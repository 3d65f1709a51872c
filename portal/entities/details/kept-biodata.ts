// What was read from a member's biodata stays in their browser until they have checked it.
import type { BiodataReading } from '#shared/contracts/records/biodata-reading.ts';
import { draftStore } from '#shared/ui/draft-store.ts';
import { findingsOf, type Findings } from '#shared/ui/reading/read-values.ts';

type Original = BiodataReading['original'];

/** Two tabs may each read a biodata, so the time tells which original goes with the findings. */
type Dated<Kept> = Kept & { readAt: number };

const storesOf = (memberId: string) => ({
  findings: draftStore<Dated<Findings>>('localStorage', memberId, 'biodata findings'),
  portrait: draftStore<string>('localStorage', memberId, 'biodata portrait'),
  // Pages are large, and must not take the room that typed drafts need.
  original: draftStore<Dated<Original>>('sessionStorage', memberId, 'biodata original'),
});

export interface KeptBiodata {
  findings: Findings;
  original?: Original;
  portrait?: string | null;
}

export function keptBiodata(memberId: string): KeptBiodata | undefined {
  const stores = storesOf(memberId);
  const [findings, original] = [stores.findings.read(), stores.original.read()];
  if (!findings) return undefined;
  const portrait = stores.portrait.read();
  return {
    findings,
    portrait,
    original: original?.readAt === findings.readAt ? original : undefined,
  };
}

export function keepBiodata(memberId: string, reading: BiodataReading): KeptBiodata {
  const { original, portrait } = reading;
  const [stores, findings, readAt] = [storesOf(memberId), findingsOf(reading), Date.now()];
  forgetBiodata(memberId);
  stores.findings.write({ ...findings, readAt });
  stores.original.write({ ...original, readAt });
  stores.portrait.write(portrait ?? undefined);
  return { findings, original, portrait };
}

export const keptPortrait = (memberId: string) => storesOf(memberId).portrait.read();

/** The portrait is offered on the step after the details. */
export function forgetBiodata(memberId: string, { keepPortrait = false } = {}): void {
  const stores = storesOf(memberId);
  stores.findings.write(undefined);
  stores.original.write(undefined);
  if (!keepPortrait) stores.portrait.write(undefined);
}
