import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { formatDay } from '#console/renderer/common/format.ts';
import { MemberLink } from '#console/renderer/entities/member/member-link.tsx';
import { refreshMembers } from '#console/renderer/entities/member/refresh-members.ts';
import { StandingDialog } from '#console/renderer/entities/member/standing-dialog.tsx';
import type { Introduction, IntroductionSide } from '#shared/contracts/records/introduction.ts';
import { ANSWERS, type Answer } from '#shared/domain/introductions.ts';
import { dialled, formatMobile } from '#shared/domain/phone.ts';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { failureMessage } from '#shared/ui/failure.ts';
import { SelectField } from '#shared/ui/select-field.tsx';
import styles from './introduction.module.css';
import { StageBadge } from './stage-badge.tsx';
import { useGapsText } from './use-gaps-text.ts';

function Side({ introduction, side }: { introduction: Introduction; side: IntroductionSide }) {
  const { t } = useTranslation('console-introductions');
  const gapsText = useGapsText();
  const [chosen, setChosen] = useState<Answer>();
  const [failure, setFailure] = useState<string>();
  const [marrying, setMarrying] = useState(false);
  const { member, phone, gaps, officeRun } = side;
  const userId = member.id ?? '';
  const name = member.fullName ?? member.profileNumber;

  async function save(answer: Answer) {
    setFailure(undefined);
    await api
      .post('/admin/introductions/answer', { introductionId: introduction.id, userId, answer })
      .catch((error: unknown) => setFailure(failureMessage(error)));
    await refreshMembers();
    setChosen(undefined);
  }
  const isChanged = chosen !== undefined && chosen !== side.answer;

  return (
    <div className={styles.side}>
      <div>
        <MemberLink member={member} />
        <small>
          {member.profileNumber}
          {phone && (
            <>
              {' · '}
              <a href={`tel:${dialled(phone)}`}>{formatMobile(phone)}</a>
            </>
          )}
        </small>
        {gaps.length > 0 && <small data-gaps>{gapsText(gaps)}</small>}
      </div>
      {/* Arrow keys pass through every answer, so one is saved only by the button. */}
      <SelectField
        hideLabel
        label={t('answerOf', { name })}
        error={failure}
        options={ANSWERS.map((value) => ({ value, label: t(`answer.${value}`) }))}
        value={chosen ?? side.answer}
        onChange={({ target }) => setChosen(ANSWERS.find((each) => each === target.value))}
      />
      {isChanged && (
        <Button size="small" onClick={() => void save(chosen)}>
          {t('record')}
        </Button>
      )}
      {introduction.stage === 'engaged' && !gaps.includes('married') && (
        <Button variant="secondary" size="small" onClick={() => setMarrying(true)}>
          {t('markMarried')}
        </Button>
      )}
      {marrying && (
        <StandingDialog
          member={{ id: userId, name, officeRun }}
          change="married"
          met="here"
          onClose={() => setMarrying(false)}
        />
      )}
    </div>
  );
}

function IntroductionRow({ introduction }: { introduction: Introduction }) {
  const { t } = useTranslation('console-introductions');
  const { to, of, stage, how, by, at } = introduction;
  return (
    <li className={styles.row}>
      <p>
        <StageBadge stage={stage} />
        <small>{[formatDay(at), t(`way.${how}`), by].filter(Boolean).join(' · ')}</small>
      </p>
      <Side introduction={introduction} side={to} />
      <Side introduction={introduction} side={of} />
    </li>
  );
}

export function IntroductionList({ introductions }: { introductions: Introduction[] }) {
  return (
    <ul className={styles.list}>
      {introductions.map((each) => (
        <IntroductionRow key={each.id} introduction={each} />
      ))}
    </ul>
  );
}
