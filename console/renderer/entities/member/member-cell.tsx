import type { MemberLink as Member } from '#shared/contracts/records/staff.ts';
import styles from '#console/renderer/common/table-cells.module.css';
import { Aside } from '#console/renderer/common/table-cells.tsx';
import { MemberLink } from './member-link.tsx';

export function MemberCell({ member }: { member: Member }) {
  return (
    <div className={styles.member}>
      <MemberLink member={member} />
      {member.fullName && <Aside>{member.profileNumber}</Aside>}
    </div>
  );
}
