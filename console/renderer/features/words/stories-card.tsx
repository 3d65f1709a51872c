import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { SavedStory } from '#shared/contracts/calls/site/words.ts';
import { formatDate } from '#shared/domain/format.ts';
import { shownIn, STORY_LIMITS } from '#shared/domain/own-words.ts';
import { api } from '#shared/ui/api.ts';
import { Badge } from '#shared/ui/badge.tsx';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { ConfirmDialog } from '#shared/ui/confirm-dialog.tsx';
import { currentLanguage } from '#shared/ui/texts.ts';
import { StoryDialog } from './story-dialog.tsx';
import type { Adopt } from './use-words.ts';
import styles from './words.module.css';

type Action = 'edit' | 'takeDown' | 'remove';

const coupleOf = ({ couple }: SavedStory) => shownIn(couple, currentLanguage())?.text;

function StoryRow({ story, onAction }: { story: SavedStory; onAction: (action: Action) => void }) {
  const { t } = useTranslation(['console-words', 'review']);
  const { agreement } = story;
  const actions: Action[] = ['edit', agreement ? 'takeDown' : 'remove'];
  return (
    <li className={styles.story}>
      <div>
        <p>
          <strong>{coupleOf(story)}</strong>{' '}
          <Badge tone={agreement ? 'success' : 'neutral'}>
            {t(agreement ? 'story.published' : 'story.unpublished')}
          </Badge>
        </p>
        {agreement && (
          <small className={styles.aside}>
            {t('story.record', {
              day: formatDate(agreement.on, currentLanguage()),
              how: t(`review:agreedBy.${agreement.by}`),
              name: agreement.recordedBy,
            })}
          </small>
        )}
      </div>
      <span>
        {actions.map((action) => (
          <Button
            key={action}
            variant="ghost"
            size="small"
            aria-label={`${t(action)}: ${coupleOf(story)}`}
            onClick={() => onAction(action)}
          >
            {t(action)}
          </Button>
        ))}
      </span>
    </li>
  );
}

export function StoriesCard({ stories, adopt }: { stories: SavedStory[]; adopt: Adopt }) {
  const { t } = useTranslation('console-words');
  const [open, setOpen] = useState<{ action: Action; id?: string }>();
  const close = () => setOpen(undefined);
  const chosen = stories.find(({ id }) => id === open?.id);
  const action = open?.action;

  return (
    <Card className={styles.card}>
      <div className={styles.heading}>
        <h2>{t('stories')}</h2>
        {stories.length < STORY_LIMITS.stories && (
          <Button
            variant="secondary"
            size="small"
            icon={<Plus />}
            onClick={() => setOpen({ action: 'edit' })}
          >
            {t('story.add')}
          </Button>
        )}
      </div>
      <p className={styles.aside}>{t('where.stories', { most: STORY_LIMITS.stories })}</p>
      {stories.length > 0 && (
        <ul>
          {stories.map((story) => (
            <StoryRow
              key={story.id}
              story={story}
              onAction={(asked) => setOpen({ action: asked, id: story.id })}
            />
          ))}
        </ul>
      )}
      {action === 'edit' && <StoryDialog saved={chosen} adopt={adopt} onClose={close} />}
      {action && action !== 'edit' && chosen && (
        <ConfirmDialog
          open
          danger
          title={`${t(action)}: ${coupleOf(chosen)}`}
          confirmLabel={t(action)}
          onConfirm={() => adopt(api.post(`/admin/site/stories/${action}`, { id: chosen.id }))}
          onClose={close}
        >
          <p>{t(`question.${action}`)}</p>
        </ConfirmDialog>
      )}
    </Card>
  );
}
