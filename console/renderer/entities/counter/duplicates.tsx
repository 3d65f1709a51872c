import { useTranslation } from 'react-i18next';
import { MemberLink } from '#console/renderer/entities/member/member-link.tsx';
import type { Output } from '#shared/contracts/table.ts';
import { ConfirmDialog } from '#shared/ui/confirm-dialog.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { usePost } from '#shared/ui/use-call.ts';
import styles from '#console/renderer/entities/counter/counter.module.css';
import type { TypedIdentity } from './typed-identity.ts';

export type Duplicates = Output<'/admin/user/duplicates'>['people'];

function People({ people }: { people: Duplicates }) {
  const { t } = useTranslation('console-counter');
  return (
    <ul className={styles.people}>
      {people.map(({ member, oldNumber, age, shared }) => (
        <li key={member.id}>
          <MemberLink member={member} />
          {' · '}
          {[
            member.fullName && member.profileNumber,
            oldNumber,
            age && t('duplicates.age', { age }),
            ...shared.map((clue) => t(`duplicates.clue.${clue}`)),
          ]
            .filter(Boolean)
            .join(' · ')}
        </li>
      ))}
    </ul>
  );
}

export function DuplicateNotices({ typed, userId }: { typed: TypedIdentity; userId?: string }) {
  const { t } = useTranslation('console-counter');
  const hasClue = typed.phones.length > 0 || typed.oldNumber || typed.dateOfBirth;
  const { data } = usePost('/admin/user/duplicates', hasClue ? { ...typed, userId } : null, {
    keepPreviousData: true,
  });
  const people = (hasClue && data?.people) || [];
  const [likely, family] = [true, false].map((is) => people.filter((each) => each.likely === is));
  return (
    <>
      {likely?.[0] && (
        <Notice tone="warning" title={t('duplicates.likely')}>
          <People people={likely} />
        </Notice>
      )}
      {family?.[0] && (
        <Notice title={t('duplicates.family')}>
          <People people={family} />
        </Notice>
      )}
    </>
  );
}

interface DuplicateQuestionProps {
  people: Duplicates;
  onRegister: () => void;
  onClose: () => void;
}

export function DuplicateQuestion({ people, onRegister, onClose }: DuplicateQuestionProps) {
  const { t } = useTranslation('console-counter');
  return (
    <ConfirmDialog
      open
      title={t('duplicates.likely')}
      confirmLabel={t('duplicates.register')}
      onConfirm={onRegister}
      onClose={onClose}
    >
      <People people={people} />
      <p>{t('duplicates.advice')}</p>
    </ConfirmDialog>
  );
}
