import i18next from 'i18next';
import { useState } from 'react';
import { sendFile } from '#console/renderer/common/send-file.ts';
import { CallError } from '#shared/contracts/client.ts';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import type { AgreementMethod } from '#shared/domain/consents.ts';
import type { DocumentType } from '#shared/domain/uploads.ts';
import { api } from '#shared/ui/api.ts';
import { portraitFile } from '#shared/ui/reading/portrait-file.ts';

export interface UnsentFile {
  slot: 'photo' | 'front' | 'back';
  name: string;
  content: Blob;
  failure?: unknown;
  /** For a photo whose upload got no answer: how many the member had before it. */
  photosBefore?: number;
  /** Found on a biodata, and not chosen by the clerk. */
  isPortrait?: boolean;
}

export const unsentPortrait = (address: string): UnsentFile => ({
  slot: 'photo',
  name: i18next.t('reading:portrait.title'),
  content: portraitFile(address),
  isPortrait: true,
});

export const portraitAmong = (files: UnsentFile[]) => files.find(({ isPortrait }) => isPortrait);

interface Choices {
  consent?: AgreementMethod;
  shareContacts?: boolean;
  documentType?: DocumentType;
  seen?: boolean;
  password?: string;
}

async function countPhotos(userId: string): Promise<number> {
  const { member } = await api.post('/admin/user/get', { userId }, { readOnly: true });
  return member.photoDetails?.photos.length ?? 0;
}

/** The consent, document and photos, which can be sent only once the person has been saved. */
export function usePapers(member: MemberRecord | undefined, firstFiles?: () => UnsentFile[]) {
  const [choices, setChoices] = useState<Choices>({});
  const [files, setFiles] = useState(firstFiles ?? []);
  const [sending, setSending] = useState(false);
  const [attestFailure, setAttestFailure] = useState<unknown>();
  const [maskingUnsure, setMaskingUnsure] = useState(false);

  const { consent, shareContacts, seen, password } = choices;
  const documentType =
    choices.documentType ?? member?.documentSeen ?? member?.photoDetails?.documentType;
  const attestation = { consent, shareContacts, documentSeen: seen ? documentType : undefined };
  const hasAttestation = Object.values(attestation).some((value) => value !== undefined);

  const remove = (file: UnsentFile) => setFiles((all) => all.filter((each) => each !== file));

  /** Gives the file back, with its failure, unless it was stored. */
  async function upload(userId: string, file: UnsentFile): Promise<UnsentFile | undefined> {
    const { slot, content } = file;
    let { photosBefore } = file;
    try {
      if (slot === 'photo') {
        const count = await countPhotos(userId);
        if (count > (photosBefore ?? count)) return undefined;
        photosBefore = count;
        await sendFile('/admin/upload', content, { userId, type: 'profilePhoto' });
      } else {
        const fields = { userId, type: 'document', side: slot, documentType, password } as const;
        const { masking } = await sendFile('/admin/upload', content, fields);
        if (masking === 'unsure') setMaskingUnsure(true);
      }
      return undefined;
    } catch (failure) {
      const wasRefused = failure instanceof CallError && failure.code !== 'UNREACHABLE';
      return { ...file, failure, photosBefore: wasRefused ? file.photosBefore : photosBefore };
    }
  }

  async function uploadAll(userId: string): Promise<UnsentFile[]> {
    const left: UnsentFile[] = [];
    for (const file of files) {
      // A back follows its front. A later photo would hide whether an unanswered one arrived.
      const waits = left.some(({ slot, photosBefore }) =>
        file.slot === 'photo' ? photosBefore !== undefined : slot === 'front',
      );
      const unsent = waits ? file : await upload(userId, file);
      if (unsent) left.push(unsent);
    }
    return left;
  }

  /**
   * Says whether all of it went. Whatever fails stays, for the next try. The rest is shown until
   * `refresh` has brought it back.
   */
  async function send(userId: string, refresh: () => Promise<void>) {
    setSending(true);
    setMaskingUnsure(false);
    const failure: unknown = hasAttestation
      ? await api.post('/admin/user/attest', { userId, ...attestation }).then(
          () => undefined,
          (error: unknown) => error,
        )
      : undefined;
    const left = await uploadAll(userId);
    await refresh();
    setAttestFailure(failure);
    if (!failure) setChoices({ documentType: choices.documentType, password });
    setFiles((all) => [...left, ...all.filter((added) => !files.includes(added))]);
    setSending(false);
    return !failure && left.length === 0;
  }

  return {
    choices,
    documentType,
    files,
    sending,
    maskingUnsure,
    attestFailure: hasAttestation ? attestFailure : undefined,
    hasUnsent: hasAttestation || files.length > 0,
    /** Without a biodata's portrait, which can be had again. */
    hasOwnUnsent: hasAttestation || files.some(({ isPortrait }) => !isPortrait),
    choose: (more: Choices) => setChoices({ ...choices, ...more }),
    /** A side of the document takes the place of the one chosen before. */
    add(this: void, file: UnsentFile) {
      setFiles((all) => {
        const others = all.filter(({ slot }) => slot === 'photo' || slot !== file.slot);
        return file.slot === 'front' ? [file, ...others] : [...others, file];
      });
    },
    remove,
    clear() {
      setChoices({});
      setFiles([]);
    },
    send,
  };
}

export type Papers = ReturnType<typeof usePapers>;

export interface PapersProps {
  member?: MemberRecord;
  papers: Papers;
}
