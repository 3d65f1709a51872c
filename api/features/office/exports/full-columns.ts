// An owner's full export. Its headings and cells are those that an import reads back unchanged.
import { meaningLabelKey, type BuiltInMeaning } from '#shared/contracts/records/import-report.ts';
import { FIELD_NAMES } from '#shared/contracts/schema/profile-fields.ts';
import { formatHeight } from '#shared/domain/input/height.ts';
import { FIELD, valueIn, type DetailField } from '#shared/profile/fields.ts';
import { fieldLabel } from '#shared/profile/labels.ts';
import type { Texts } from '#api/platform/texts.ts';
import { reasonNotToShow } from '#api/features/members/listing-gaps.ts';
import { ownPhonesOf } from '#api/features/members/numbers.ts';
import { exportColumns, fieldColumn, text, type Column } from './columns.ts';

function exactColumn(t: Texts, name: DetailField): Column {
  const column = fieldColumn(t, name);
  const optedOut = FIELD[name].optOut && t('member-columns:notAvailable');
  return {
    ...column,
    read(member) {
      const value = valueIn(member.details, name);
      if (value === null) return optedOut;
      // Feet and inches alone would come back up to a centimetre out.
      if (name === 'height' && value) return `${formatHeight(Number(value))} (${value} cm)`;
      return column.read(member);
    },
  };
}

export function fullColumns(t: Texts, now: number) {
  const known = exportColumns(t, now);
  const headed = (meaning: BuiltInMeaning, column: Column) => ({
    ...column,
    heading: t(meaningLabelKey(meaning)),
  });
  // So that no other site lists someone who has married or withdrawn.
  const remark = text(24, (member) => {
    const reason = reasonNotToShow(member);
    return reason ? t(`review:gap.${reason}`) : member.remark;
  });
  return [
    ...(['profileNumber', 'oldNumber', 'fullName'] as const).map((id) => headed(id, known[id])),
    headed(
      'mobileNumber',
      text(16, (member) => ownPhonesOf(member)[0]),
    ),
    headed(
      'otherPhone',
      text(24, (member) => ownPhonesOf(member).slice(1).join(' / ')),
    ),
    ...(['email', 'language', 'paidUntil'] as const).map((id) => headed(id, known[id])),
    headed('remark', remark),
    ...(['status', 'joinedAt'] as const).map((id) => ({
      ...known[id],
      heading: fieldLabel(t, id, 'column'),
    })),
    ...FIELD_NAMES.map((name) => headed(name, exactColumn(t, name))),
  ];
}
