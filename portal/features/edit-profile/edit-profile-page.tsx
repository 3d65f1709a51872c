import { Eye } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router-dom';
import { useDraftedForm } from '#portal/entities/details/use-drafted-form.ts';
import { DraftNotice } from '#portal/entities/details/draft-notice.tsx';
import { WaitingChanges } from '#portal/entities/details/waiting-changes.tsx';
import { FormFailure, StackedForm } from '#portal/common/form-card.tsx';
import { landingPath } from '#portal/entities/member/landing-path.ts';
import { SaveBar, SectionHeading } from '#portal/common/page-parts.tsx';
import { Page } from '#portal/common/page.tsx';
import {
  DocumentFields,
  NO_DOCUMENT,
  type IdentityDocument,
} from '#portal/entities/upload/document-fields.tsx';
import { uploadsDraft } from '#portal/entities/upload/uploads-draft.ts';
import { useUploading } from '#portal/entities/upload/use-upload.ts';
import { useMember } from '#portal/entities/member/use-member.ts';
import { DETAILS_GROUPS } from '#shared/profile/fields.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { DetailsCollisions } from '#shared/ui/profile/details-collisions.tsx';
import { DetailsFields } from '#shared/ui/profile/details-fields.tsx';
import { toast } from '#shared/ui/toast.ts';
import { useAskBeforeClosing } from '#shared/ui/use-ask-before-closing.ts';
import { changesIdentity } from './changes.ts';
import { useLinkedField } from './use-linked-field.ts';

export default function EditProfilePage() {
  const { t } = useTranslation([
    'portal-onboarding',
    'portal-photos',
    'profile',
    'fields',
    'choices',
    'validation',
    'review',
  ]);
  const [restarts, setRestarts] = useState(0);
  return (
    <Page
      title={t('edit.title')}
      actions={
        <ButtonLink to="/preview" variant="secondary" size="small" icon={<Eye />}>
          {t('preview')}
        </ButtonLink>
      }
    >
      <ProfileForm key={restarts} onRestart={() => setRestarts(restarts + 1)} />
    </Page>
  );
}

function ProfileForm({ onRestart }: { onRestart: () => void }) {
  const { t } = useTranslation(['portal-onboarding', 'portal-photos', 'fields']);
  const navigate = useNavigate();
  // A filter that needs an answer links here, and gives the address to return to.
  const search = (useLocation().state as { search?: string } | null)?.search;
  useLinkedField();
  const member = useMember();
  const { form, save } = useDraftedForm(DETAILS_GROUPS);
  const documentDraft = uploadsDraft<IdentityDocument>(member.id, 'document');
  const [newDocument, setNewDocument] = useState(() => documentDraft.read() ?? NO_DOCUMENT);
  const hasUpload = Boolean(newDocument.adharCard ?? newDocument.adharCardBack);
  const keepDocument = useEffectEvent(documentDraft.write);
  useEffect(() => keepDocument(hasUpload ? newDocument : undefined), [hasUpload, newDocument]);
  const uploading = useUploading();

  const changes = form.changesIn(useWatch({ control: form.control }));
  const identityChanged = changesIdentity(member, changes ?? {});
  const needsDocument = identityChanged && !member.photoDetails?.adharCard;
  useAskBeforeClosing(needsDocument && hasUpload);

  const submit = form.submit(async (parsed) => {
    if (needsDocument && !newDocument.adharCard)
      return document.querySelector<HTMLElement>('fieldset[data-invalid]')?.focus();
    const userDetails = form.changedGroups(parsed);
    const photoDetails = needsDocument ? newDocument : undefined;
    const saved = userDetails ? await save({ userDetails, photoDetails }) : member;
    if (!saved) return;
    form.dropDraft();
    documentDraft.write(undefined);
    toast.success(
      t(
        saved.state === 'active' && saved.waitingChanges.length > 0
          ? 'edit.savedToWait'
          : 'edit.saved',
      ),
    );
    const next = search && saved.state === member.state ? search : landingPath(saved);
    await navigate(next, { state: { justSaved: true } });
  });

  function discard() {
    form.dropDraft();
    documentDraft.write(undefined);
    onRestart();
  }

  return (
    <StackedForm onSubmit={submit}>
      {member.state !== 'rejected' && <Notice tone="warning">{t('edit.reviewedAgain')}</Notice>}
      <WaitingChanges />
      {form.restored && <DraftNotice onDiscard={discard} />}
      <DetailsCollisions form={form} />
      {DETAILS_GROUPS.map((group) => (
        <Card key={group}>
          <SectionHeading title={t(`fields:${group}`)}>{t(`intro.${group}`)}</SectionHeading>
          <DetailsFields form={form} group={group} />
        </Card>
      ))}
      {needsDocument && (
        <Card>
          <SectionHeading title={t('portal-photos:document.title')}>
            {t('edit.documentAgain')}
          </SectionHeading>
          <DocumentFields
            insist
            value={newDocument}
            onChange={(change) => setNewDocument((before) => ({ ...before, ...change }))}
          />
        </Card>
      )}
      <SaveBar>
        <FormFailure message={form.failure} />
        <Button type="submit" busy={form.formState.isSubmitting || uploading}>
          {identityChanged && member.state === 'active' ? t('edit.saveForReview') : t('edit.save')}
        </Button>
      </SaveBar>
    </StackedForm>
  );
}
