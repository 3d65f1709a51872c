import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { CaseFacts } from '#console/renderer/entities/case/case-facts.tsx';
import { DecisionButtons } from '#console/renderer/entities/case/decision-buttons.tsx';
import { Desk } from '#console/renderer/entities/case/desk.tsx';
import { KeysHelp } from '#console/renderer/entities/case/keys-help.tsx';
import { Lookalikes } from '#console/renderer/entities/case/lookalikes.tsx';
import { RejectDialog, type Rejection } from '#console/renderer/entities/case/reject-dialog.tsx';
import { sendDecision } from '#console/renderer/entities/case/send-decision.ts';
import { useShown } from '#console/renderer/entities/case/use-shown.ts';
import { memberName } from '#console/renderer/entities/member/member-name.ts';
import { memberPath } from '#console/renderer/entities/member/member-path.ts';
import type { ReviewCase } from '#shared/contracts/records/review-case.ts';
import { photoAtSize } from '#shared/domain/uploads.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { NewPhoto } from './new-photo.tsx';
import { NewValues } from './new-values.tsx';
import styles from './photos.module.css';
import { FailedDecisionDialog } from './failed-decision-dialog.tsx';
import { SkipButton } from './skip-button.tsx';
import type { QueueWork } from './use-queue.ts';

const PHOTO_REASONS = ['unsuitablePhoto', 'other'] as const;
const FIELD_REASONS = ['detailsDoubtful', 'other'] as const;

/** An approved member's new photos and reviewed fields. A mark is a photo's address or a field. */
export function PhotosCase({ reviewCase, work }: { reviewCase: ReviewCase; work: QueueWork }) {
  const { t } = useTranslation(['console-review', 'console-case']);
  const { member, claim, lookalikes } = reviewCase;
  const fresh = (member.photoDetails?.photos ?? []).flatMap(({ url, approved }) =>
    approved ? [] : url,
  );
  const fields = member.waitingChanges.map(({ field }) => field);
  const waiting = [...fresh, ...fields];
  const { allShown, seen, onShown } = useShown(fresh);
  const [marked, setMarked] = useState<string[]>([]);
  const [refusing, setRefusing] = useState<string[]>();

  const toggle = (item: string) =>
    setMarked(marked.includes(item) ? marked.filter((other) => other !== item) : [...marked, item]);

  function decide(refused: string[], rejection?: Rejection) {
    const input = {
      userId: member.id,
      version: member.version,
      reject: fresh.filter((url) => refused.includes(url)),
      rejectChanges: fields.filter((field) => refused.includes(field)),
      ...rejection,
    };
    work.decisions.make({
      about: reviewCase,
      verdict:
        refused.length === 0 ? 'ACTIVE' : refused.length < waiting.length ? 'MIXED' : 'REJECT',
      send: () => sendDecision('/admin/review/photos', input),
    });
  }

  return (
    <Desk
      title={memberName(member)}
      windowTitle={member.profileNumber}
      facts={
        <>
          <CaseFacts member={member} />
          <Link to={memberPath(member.id)}>{t('openMember')}</Link>
        </>
      }
      tools={
        <KeysHelp
          keys={[
            ['A', t('keys.approve')],
            ['1–9', t('photos.keyMark')],
            ['R', t('photos.keyReject')],
            ['S', t('keys.skip')],
            ['U', t('console-case:keys.undo')],
          ]}
        />
      }
      actions={
        <>
          <SkipButton onSkip={() => work.queue.skip(reviewCase)} />
          {waiting.length > 0 && (
            <DecisionButtons
              approve={{
                ready: seen && !work.undoing && marked.length === 0,
                act: () => decide([]),
              }}
              reject={{
                ready: allShown && !work.undoing,
                act: () => setRefusing(marked.length > 0 ? marked : waiting),
              }}
            />
          )}
        </>
      }
    >
      <div className={styles.sheet}>
        {claim && !claim.mine && (
          <Notice tone="warning">{t('console-case:claimed', { by: claim.by })}</Notice>
        )}
        <Lookalikes
          lookalikes={lookalikes.filter(
            ({ likenesses }) => fields.length > 0 || likenesses.includes('samePhoto'),
          )}
        />
        {fields.length > 0 && (
          <NewValues
            changes={member.waitingChanges}
            firstNumber={fresh.length + 1}
            marked={marked}
            onToggle={toggle}
          />
        )}
        <section className={styles.shown} hidden={!member.photoDetails?.shownPhotos.length}>
          <h2>{t('photos.shown')}</h2>
          <div>
            {member.photoDetails?.shownPhotos.map((url, index) => (
              <img
                key={url}
                src={photoAtSize(url, 'card')}
                alt={t('photos.shownAlt', { number: index + 1 })}
              />
            ))}
          </div>
        </section>
        <section className={styles.fresh} hidden={fresh.length === 0 && fields.length > 0}>
          <h2>{t('photos.fresh')}</h2>
          <p>{fresh.length > 0 ? t('photos.question') : t('photos.none')}</p>
          <div>
            {fresh.map((url, index) => (
              <NewPhoto
                key={url}
                url={url}
                number={index + 1}
                marked={marked.includes(url)}
                onToggle={() => toggle(url)}
                onLoad={() => onShown(url)}
              />
            ))}
          </div>
        </section>
      </div>
      {refusing ? (
        <RejectDialog
          draft={`photo rejection ${member.id}`}
          title={t('photos.rejectTitle', { number: refusing.length, total: waiting.length })}
          language={member.language}
          reasons={fresh.some((url) => refusing.includes(url)) ? PHOTO_REASONS : FIELD_REASONS}
          onReject={(rejection) => decide(refusing, rejection)}
          onClose={() => setRefusing(undefined)}
        />
      ) : (
        <FailedDecisionDialog work={work} />
      )}
    </Desk>
  );
}
