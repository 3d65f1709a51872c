import { pipeline, Transform, type Readable } from 'node:stream';
import { XLSX_TYPE } from '#shared/contracts/schema/output.ts';
import { DEFAULT_EXPORT_COLUMNS } from '#shared/profile/export-columns.ts';
import { exportFileName } from '#shared/domain/export-file-name.ts';
import { paymentsFileName } from '#shared/domain/payments.ts';
import { found } from '#api/platform/http/api-error.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { csvStream } from './csv.ts';
import { startPaymentExport } from './payment-export.ts';
import { ExportRow } from './progress.ts';
import { startExport } from './start-export.ts';
import { xlsxStream } from './xlsx.ts';

const FORMATS = {
  csv: { type: 'text/csv; charset=utf-8', streamOf: csvStream },
  xlsx: { type: XLSX_TYPE, streamOf: xlsxStream },
};

/** Passes the stream through, and waits for `onEnd` with its byte count before ending it. */
function countBytes(file: Readable, onEnd: (bytes: number) => Promise<void>): Readable {
  let bytes = 0;
  const counter = new Transform({
    transform(chunk: Buffer, _encoding, done) {
      bytes += chunk.length;
      done(null, chunk);
    },
    flush(done) {
      onEnd(bytes).then(() => done(), done);
    },
  });
  // A failure reaches the reader as the counter's own error.
  return pipeline(file, counter, () => {});
}

const download = (
  { exportId, sheet, finish }: Awaited<ReturnType<typeof startExport>>,
  format: keyof typeof FORMATS,
  fileName: string,
) => ({
  type: FORMATS[format].type,
  body: countBytes(FORMATS[format].streamOf(sheet), finish),
  fileName,
  headers: { 'X-Export-Id': exportId },
});

export const exportRoutes = {
  async '/admin/users/export'({ app, staff, origin, input }) {
    const { format: chosenFormat, columns: chosenColumns, full, ...query } = input;
    const format = chosenFormat ?? 'csv';
    const columns = full ? 'full' : [...new Set(chosenColumns ?? DEFAULT_EXPORT_COLUMNS)];
    const started = await startExport(app, staff, { query, format, columns }, origin.language);
    return download(started, format, exportFileName(query.status, app.now(), format));
  },

  async '/admin/payments/export'({ app, staff, origin, input }) {
    const { format: chosenFormat, ...filters } = input;
    const format = chosenFormat ?? 'csv';
    const started = await startPaymentExport(app, staff, { format, filters }, origin.language);
    return download(started, format, paymentsFileName(app.now(), format));
  },

  async '/admin/users/exportProgress'({ app, staff, input }) {
    const mine = ExportRow.query(app.db).findOne({ publicId: input.exportId, staffId: staff.id });
    const { written, total, bytes, finishedAt } = found(await mine);
    return { written, total, bytes, finished: finishedAt !== null };
  },
} satisfies Routes;
