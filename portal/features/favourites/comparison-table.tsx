import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { pointsText } from '#shared/ui/profile/points-text.ts';
import { Portrait } from '#portal/entities/profile/portrait.tsx';
import { profilePath } from '#portal/entities/profile/profile-path.ts';
import type { Points } from '#shared/contracts/records/compatibility.ts';
import type { Profile } from '#shared/contracts/records/profile.ts';
import { photoAtSize } from '#shared/domain/uploads.ts';
import type { Field } from '#shared/profile/fields.ts';
import { Checkbox } from '#shared/ui/checkbox.tsx';
import type { DetailSection } from '#shared/ui/profile/use-detail-sections.ts';
import { useGet } from '#shared/ui/use-call.ts';
import styles from './comparison-table.module.css';

interface Column {
  profile: Profile;
  sections: DetailSection[];
  points: Points | undefined;
}

interface Fact {
  key: string;
  label: string;
  /** One for each column; empty where it was not given. */
  values: string[];
}

/** The heading has the name, and free prose is unreadable in a column a thumb wide. */
const isCompared = ({ name, kind }: Field) =>
  kind !== 'namePart' && kind !== 'paragraphs' && name !== 'gender';

function factsOf(columns: Column[], group: DetailSection['group']): Fact[] {
  const rows = columns.map(({ sections }) => sections.find((s) => s.group === group)?.rows ?? []);
  const facts = new Map(rows.flat().map((row) => [row.path, row]));
  return [...facts.values()]
    .filter(({ field }) => !field || isCompared(field))
    .map(({ path, label }) => ({
      key: path,
      // A sect is labelled by religion, so a column that gives one names the row.
      label: rows.flat().find((row) => row.path === path && row.given)?.label ?? label,
      values: rows.map((own) => own.find((row) => row.path === path && row.given)?.value ?? ''),
    }));
}

/** A fact's name stands above its values, which leaves a phone room for three columns. */
export function ComparisonTable({ columns }: { columns: Column[] }) {
  const { t } = useTranslation(['portal-notes', 'portal-card', 'fields']);
  const [onlyDifferences, setOnlyDifferences] = useState(false);
  const notes = useGet('/user/notes', {}).data?.notes;
  const profiles = columns.map(({ profile }) => profile);
  const isShown = ({ values }: Fact) =>
    onlyDifferences ? new Set(values).size > 1 : values.some(Boolean);

  const opening: Fact[] = [
    {
      key: 'note',
      label: t('label'),
      values: profiles.map(({ id }) => notes?.find(({ userId }) => userId === id)?.note ?? ''),
    },
    {
      key: 'age',
      label: t('fields:age'),
      values: profiles.map(({ age }) => t('portal-card:age', { age })),
    },
    {
      key: 'points',
      label: t('compare.points'),
      values: columns.map(({ points }) => (points ? pointsText(points) : '')),
    },
  ];
  const titles = new Map(
    columns.flatMap(({ sections }) => sections.map(({ group, title }) => [group, title] as const)),
  );

  const rowsOf = (facts: Fact[], title?: string) =>
    facts.filter(isShown).map(({ key, label, values }, position) => (
      <tbody key={key}>
        {title && position === 0 && (
          <tr>
            <td colSpan={columns.length} className={styles.section}>
              <h2>{title}</h2>
            </td>
          </tr>
        )}
        <tr>
          <th scope="rowgroup" colSpan={columns.length}>
            {label}
          </th>
        </tr>
        <tr>
          {profiles.map(({ id }, column) => (
            <td key={id}>{values[column] || '–'}</td>
          ))}
        </tr>
      </tbody>
    ));

  return (
    <>
      <Checkbox
        label={t('compare.differences')}
        checked={onlyDifferences}
        onChange={({ target }) => setOnlyDifferences(target.checked)}
      />
      <table className={styles.table} aria-label={t('compare.title')}>
        <thead>
          <tr>
            {profiles.map(({ id, userDetails: { personalDetails } }) => (
              <th key={id} scope="col">
                <Link to={profilePath(id)}>
                  {personalDetails.firstName}{' '}
                  {personalDetails.lastName ?? personalDetails.middleName}
                </Link>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr>
            {profiles.map(({ id, photoAccess, photoDetails }) => (
              <td key={id}>
                <Portrait
                  className={styles.photo}
                  access={photoAccess}
                  src={photoDetails ? photoAtSize(photoDetails.profilePhoto, 'card') : undefined}
                  alt=""
                />
              </td>
            ))}
          </tr>
        </tbody>
        {rowsOf(opening)}
        {[...titles].flatMap(([group, title]) => rowsOf(factsOf(columns, group), title))}
      </table>
    </>
  );
}
