import { ArrowLeftRight } from 'lucide-react';
import { useDeferredValue, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { memberName } from '#console/renderer/entities/member/member-name.ts';
import { memberPath } from '#console/renderer/entities/member/member-path.ts';
import { refreshMembers } from '#console/renderer/entities/member/refresh-members.ts';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import type { Input, Output } from '#shared/contracts/table.ts';
import { formatMobile } from '#shared/domain/phone.ts';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { Dialog, DialogActions } from '#shared/ui/dialog.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { TextField } from '#shared/ui/text-field.tsx';
import { toast } from '#shared/ui/toast.ts';
import { refreshCalls, usePost } from '#shared/ui/use-call.ts';
import { useSubmit } from '#shared/ui/use-submit.ts';
import { MergeTable } from './merge-table.tsx';
import styles from './merge.module.css';

type Pair = Input<'/admin/user/mergePreview'>;

export function MergeDialog({ member, onClose }: { member: MemberRecord; onClose: () => void }) {
  const { t } = useTranslation('console-merge');
  const [pair, setPair] = useState<Pair>();
  const { data, error, mutate } = usePost('/admin/user/mergePreview', pair ?? null, {
    revalidateOnFocus: false,
  });
  const swap = () => pair && setPair({ userId: pair.otherUserId, otherUserId: pair.userId });

  return (
    <Dialog open wide title={t('title')} onClose={onClose}>
      {!pair && (
        <FindOther
          member={member}
          onChoose={(otherUserId) => setPair({ userId: member.id, otherUserId })}
        />
      )}
      {pair && !data && <LoadingOrError error={error} onRetry={mutate} />}
      {data && <Preview key={data.kept.id} {...data} onSwap={swap} onClose={onClose} />}
    </Dialog>
  );
}

function FindOther({ member, onChoose }: { member: MemberRecord; onChoose: (id: string) => void }) {
  const { t } = useTranslation('console-merge');
  const [typed, setTyped] = useState(member.mobileNumber ?? '');
  const fullName = useDeferredValue(typed.trim());
  const { data, error, mutate } = usePost('/admin/users', fullName ? { fullName } : null, {
    keepPreviousData: true,
  });
  const others = data?.userData.filter(({ id }) => id !== member.id);

  return (
    <>
      <TextField
        label={t('find.label')}
        hint={t('find.hint')}
        maxLength={80}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      {fullName && !data && <LoadingOrError error={error} onRetry={mutate} />}
      {others?.length === 0 && <p>{t('find.none')}</p>}
      <ul className={styles.found}>
        {others?.map((other) => (
          <li key={other.id}>
            <Button variant="secondary" onClick={() => onChoose(other.id)}>
              {[memberName(other), other.profileNumber, formatMobile(other.mobileNumber ?? '')]
                .filter(Boolean)
                .join(' · ')}
            </Button>
          </li>
        ))}
      </ul>
    </>
  );
}

type PreviewProps = Output<'/admin/user/mergePreview'> & {
  onSwap: () => void;
  onClose: () => void;
};

function Preview({ kept, other, merged, obstacle, onSwap, onClose }: PreviewProps) {
  const { t } = useTranslation(['console-merge', 'review', 'ui']);
  const navigate = useNavigate();
  const numbers = { kept: kept.profileNumber, other: other.profileNumber };
  const { busy, failure, onSubmit } = useSubmit(async () => {
    const versions = { version: kept.version, otherVersion: other.version };
    await api
      .post('/admin/user/merge', { userId: kept.id, otherUserId: other.id, ...versions })
      .catch((error: unknown) => {
        void refreshCalls('/admin/user/mergePreview');
        throw error;
      });
    toast.success(t('done', numbers));
    onClose();
    await navigate(memberPath(kept.id), { replace: true });
    await refreshMembers();
  });

  return (
    <>
      {obstacle ? (
        <Notice tone="danger">{t(`review:mergeObstacle.${obstacle}`)}</Notice>
      ) : (
        <p>{t('lead', numbers)}</p>
      )}
      <MergeTable {...{ kept, other, merged }} />
      {!obstacle && !kept.officeRun && (
        <Notice tone="warning">
          {t('signIn', { mobile: formatMobile(kept.mobileNumber ?? '') || kept.email })}
        </Notice>
      )}
      {failure && <Notice tone="danger">{failure}</Notice>}
      <DialogActions>
        <Button variant="ghost" icon={<ArrowLeftRight />} onClick={onSwap}>
          {t('swap', numbers)}
        </Button>
        <Button variant="secondary" onClick={onClose}>
          {t('ui:cancel')}
        </Button>
        <Button variant="danger" busy={busy} disabled={obstacle !== null} onClick={onSubmit}>
          {t('confirm', numbers)}
        </Button>
      </DialogActions>
    </>
  );
}
