import { useEffect, useEffectEvent, useState, type SubmitEvent } from 'react';
import { flushSync } from 'react-dom';
import { saveProfile } from '#portal/entities/member/save-profile.ts';
import { NO_DOCUMENT, type IdentityDocument } from '#portal/entities/upload/document-fields.tsx';
import { uploadsDraft } from '#portal/entities/upload/uploads-draft.ts';
import { useUploading } from '#portal/entities/upload/use-upload.ts';
import { setMember, useMember } from '#portal/entities/member/use-member.ts';
import type { MemberInfo, PhotoVisibility } from '#shared/contracts/records/member.ts';
import { mergeLists } from '#shared/domain/merge-edits.ts';
import { api } from '#shared/ui/api.ts';
import { failedWith } from '#shared/ui/failure.ts';
import { useAskBeforeClosing } from '#shared/ui/use-ask-before-closing.ts';
import { refreshCalls } from '#shared/ui/use-call.ts';
import { fieldErrorOrFailure } from '#shared/ui/use-submit.ts';

/** What the member has changed and not yet saved. The files are already on the server. */
interface Changes {
  photos?: string[];
  /** The saved list that `photos` was made from. */
  seenPhotos?: string[];
  photoVisibility?: PhotoVisibility;
  document?: IdentityDocument;
}

export function usePhotoForm(onSaved?: (member: MemberInfo) => unknown) {
  const member = useMember();
  const store = uploadsDraft<Changes>(member.id, 'photos');
  const [changes, setChanges] = useState(() => store.read() ?? {});
  const [restored, setRestored] = useState(() => Object.keys(changes).length > 0);
  const keep = useEffectEvent(store.write);
  useEffect(() => keep(changes), [changes]);

  const [insist, setInsist] = useState(false);
  const [saving, setSaving] = useState(false);
  const [failure, setFailure] = useState<string>();
  const uploading = useUploading();

  const savedPhotos = member.photoDetails?.photos.map(({ url }) => url) ?? [];
  const photosAfter = ({ photos: mine, seenPhotos: seen = savedPhotos }: Changes) =>
    mine ? mergeLists({ seen, mine, theirs: savedPhotos }) : savedPhotos;
  const photos = photosAfter(changes);
  const isFirstTime = member.state === 'incomplete';
  const firstDocument = isFirstTime && !member.photoDetails?.adharCard;
  const document = changes.document ?? (firstDocument ? NO_DOCUMENT : undefined);
  const hasNewDocument = Boolean(document?.adharCard ?? document?.adharCardBack);
  useAskBeforeClosing(hasNewDocument || photos.some((url) => !savedPhotos.includes(url)));

  async function save() {
    const { photoVisibility } = changes;
    // First, so that new photos are never shown more widely than the member wants.
    let saved = photoVisibility ? await api.post('/user/settings', { photoVisibility }) : member;
    if (changes.photos || document)
      saved = await saveProfile({
        photoDetails: { photos: changes.photos && photos, ...document },
        seen: { photos: savedPhotos },
      });
    store.write(undefined);
    await setMember(saved);
    await onSaved?.(saved);
  }

  async function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if ((isFirstTime && photos.length === 0) || (document && !document.adharCard)) {
      const form = event.currentTarget;
      flushSync(() => setInsist(true));
      return form.querySelector<HTMLElement>('[data-invalid]')?.focus();
    }
    setFailure(undefined);
    setSaving(true);
    await save().catch(async (error: unknown) => {
      setFailure(fieldErrorOrFailure(error));
      if (failedWith(error, 'CHANGED_ELSEWHERE')) await refreshCalls('/user/session');
    });
    setSaving(false);
  }

  return {
    photos,
    document,
    photoVisibility: changes.photoVisibility ?? member.photoVisibility,
    restored,
    discard: () => {
      setChanges({});
      setRestored(false);
    },
    insist,
    failure,
    busy: saving || uploading,
    submit,
    changePhotos: (change: (photos: string[]) => string[]) =>
      setChanges((before) => ({
        ...before,
        photos: change(photosAfter(before)),
        seenPhotos: savedPhotos,
      })),
    // Choosing the saved value again is no change, and must not undo one made elsewhere.
    setVisibility: (chosen: PhotoVisibility) =>
      setChanges((before) => ({
        ...before,
        photoVisibility: chosen === member.photoVisibility ? undefined : chosen,
      })),
    changeDocument: (change: Partial<IdentityDocument>) =>
      setChanges((before) => ({
        ...before,
        document: { ...NO_DOCUMENT, ...before.document, ...change },
      })),
    keepOldDocument: () => setChanges((before) => ({ ...before, document: undefined })),
  };
}

export type PhotoForm = ReturnType<typeof usePhotoForm>;
