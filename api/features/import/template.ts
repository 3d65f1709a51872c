import { meaningLabelKey, type BuiltInMeaning } from '#shared/contracts/records/import-report.ts';
import { FIELD_NAMES } from '#shared/contracts/schema/profile-fields.ts';
import type { Language } from '#shared/domain/languages.ts';
import { nameIn } from '#shared/profile/named.ts';
import { isInUse, type OwnField } from '#shared/profile/own-fields.ts';
import { textsIn } from '#api/platform/texts.ts';

const COLUMNS: BuiltInMeaning[] = [
  'mobileNumber',
  'email',
  'paidUntil',
  'language',
  ...FIELD_NAMES,
  'oldNumber',
  'otherPhone',
  'photo',
  'remark',
];

/** Its columns are text, so Excel leaves long numbers, dates and a height of 5.10 as they are typed. */
export async function templateWorkbook(language: Language, ownFields: OwnField[]): Promise<Buffer> {
  const t = textsIn(language);
  const headings = [
    ...COLUMNS.map((meaning) => t(meaningLabelKey(meaning))),
    ...ownFields.filter(isInUse).map((field) => nameIn(field, language)),
    t(meaningLabelKey('note')),
  ];
  const { default: excel } = await import('exceljs');
  const workbook = new excel.Workbook();
  workbook.creator = 'Sobat';
  const sheet = workbook.addWorksheet(t('member-columns:sheetName'), {
    views: [{ state: 'frozen', ySplit: 1 }],
  });
  sheet.columns = headings.map((header) => ({ header, width: 24, style: { numFmt: '@' } }));
  sheet.getRow(1).font = { name: 'Calibri', size: 11, bold: true };
  return Buffer.from(await workbook.xlsx.writeBuffer());
}
