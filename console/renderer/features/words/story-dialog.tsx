import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { DialogForm } from '#console/renderer/common/form.tsx';
import { asTyped } from '#console/renderer/common/typed-translations.ts';
import { wordsCalls, type SavedStory } from '#shared/contracts/calls/site/words.ts';
import { dayInIndia } from '#shared/domain/calendar.ts';
import { AGREEMENT_METHODS } from '#shared/domain/consents.ts';
import { dayInFigures } from '#shared/domain/input/date.ts';
import type { Language } from '#shared/domain/languages.ts';
import { shownIn, STORY_LIMITS } from '#shared/domain/own-words.ts';
import { api } from '#shared/ui/api.ts';
import { Checkbox } from '#shared/ui/checkbox.tsx';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { StoryCard } from '#shared/ui/own-words.tsx';
import { TextField } from '#shared/ui/text-field.tsx';
import { toast } from '#shared/ui/toast.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { asSaved, LanguageInputs } from './language-inputs.tsx';
import { Preview } from './preview.tsx';
import type { Adopt } from './use-words.ts';
import styles from './words.module.css';

const toPublish = wordsCalls['/admin/site/stories/save'].input;
const toKeep = toPublish.omit(['agreement']) as typeof toPublish;

const typedStory = (story?: SavedStory) => ({
  couple: asTyped(story?.couple),
  story: asTyped(story?.story),
  firstProfile: story?.profileNumbers[0] ?? '',
  secondProfile: story?.profileNumbers[1] ?? '',
  agreement: { by: '', on: dayInFigures(dayInIndia(Date.now())) },
});

interface StoryDialogProps {
  /** As it is saved now. Missing for a new story, and for one that has been erased meanwhile. */
  saved?: SavedStory;
  adopt: Adopt;
  onClose: () => void;
}

export function StoryDialog({ saved, adopt, onClose }: StoryDialogProps) {
  const { t } = useTranslation(['console-words', 'review']);
  const [opened] = useState(saved);
  // A tick does not outlast another owner's change: the couple may have just withdrawn.
  const [tickedFor, setTickedFor] = useState<number>();
  const version = saved?.version ?? 0;
  const agreed = tickedFor === version;
  const form = useCheckedForm(agreed ? toPublish : toKeep, {
    draft: `story ${opened?.id ?? 'new'}`,
    defaultValues: typedStory(opened),
    values: typedStory(saved ?? opened),
    resetOptions: { keepDirtyValues: true },
  });
  const typed = form.watch();

  const submit = form.submit(async ({ agreement, ...story }) => {
    const change = { ...story, id: saved?.id, version, agreement: agreed ? agreement : undefined };
    await adopt(api.post('/admin/site/stories/save', change));
    toast.success(t(agreed ? 'saved' : 'story.kept'));
    onClose();
  });

  function previewIn(language: Language) {
    const couple = shownIn(asSaved(typed.couple), language);
    const story = shownIn(asSaved(typed.story), language);
    return couple && story && <StoryCard couple={couple} story={story} />;
  }

  return (
    <DialogForm
      wide
      title={t('story.title')}
      form={form}
      confirmLabel={t(agreed ? 'publish' : saved?.agreement ? 'story.keepDown' : 'story.keep')}
      onSubmit={submit}
      onClose={onClose}
    >
      <LanguageInputs
        legend={t('story.couple')}
        typed={typed.couple}
        most={STORY_LIMITS.couple}
        rows={1}
        inputOf={(language) => form.field(`couple.${language}`)}
      />
      <LanguageInputs
        legend={t('story.text')}
        typed={typed.story}
        most={STORY_LIMITS.text}
        rows={4}
        inputOf={(language) => form.field(`story.${language}`)}
      />
      <fieldset className={styles.languages}>
        <legend>{t('story.members')}</legend>
        {(['firstProfile', 'secondProfile'] as const).map((name) => (
          <TextField key={name} optional label={t(`story.${name}`)} {...form.field(name)} />
        ))}
      </fieldset>
      <Preview>{previewIn}</Preview>
      {opened && opened.version !== version && (
        <Notice tone="warning">{t(saved ? 'story.changed' : 'story.erased')}</Notice>
      )}
      <Checkbox
        label={t('story.agreed')}
        hint={t('story.agreedHint')}
        checked={agreed}
        onChange={({ target }) => setTickedFor(target.checked ? version : undefined)}
      />
      {agreed && (
        <>
          <ChoiceGroup
            label={t('story.how')}
            options={AGREEMENT_METHODS.map((value) => ({
              value,
              label: t(`review:agreedBy.${value}`),
            }))}
            {...form.field('agreement.by')}
          />
          <TextField label={t('story.when')} {...form.field('agreement.on')} />
        </>
      )}
    </DialogForm>
  );
}
