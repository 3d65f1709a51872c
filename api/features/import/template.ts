import { meaningLabelKey, type Meaning } from '#shared/contracts/records/import-report.ts';
import { FIELD_NAMES } from '#shared/contracts/schema/profile-fields.ts';
import type { Texts } from '#api/platform/texts.ts';

const COLUMNS: Meaning[] = [
  'mobileNumber',
  'email',
  'paidUntil',
  'language',
  ...FIELD_NAMES,
  'note',
];

/** Its columns are text, so Excel leaves long numbers, dates and a height of 5.10 as they are typed. */
export async function templateWorkbook(t: Texts): Promise<Buffer> {
  const { default: excel } = await import('exceljs');
  const workbook = new excel.Workbook();
  workbook.creator = 'Sobat';
  const sheet = workbook.addWorksheet(t('member-columns:sheetName'), {
    views: [{ state: 'frozen', ySplit: 1 }],
  });
  sheet.columns = COLUMNS.map((meaning) => ({
    header: t(meaningLabelKey(meaning)),
    width: 24,
    style: { numFmt: '@' },
  }));
  sheet.getRow(1).font = { name: 'Calibri', size: 11, bold: true };
  return Buffer.from(await workbook.xlsx.writeBuffer());
}
