import { useEffect, useReducer, useRef, useState } from 'react';
import {
  matchFolder,
  sendPhotos,
  takeByFigures,
  type FolderPhoto,
} from '#shared/domain/photo-folder.ts';
import type { PickedFile } from '#shared/domain/picked-files.ts';
import { api } from '#shared/ui/api.ts';
import { failureMessage } from '#shared/ui/failure.ts';
import { refreshMembers } from '#console/renderer/entities/member/refresh-members.ts';
import { sendPhoto } from './send-photo.ts';

/** Matches a folder's files, and sends them. `photos` change in place, since there are thousands. */
export function usePhotoFolder() {
  const [folder, setFolder] = useState<{ name: string; photos: FolderPhoto[] }>();
  const [doing, setDoing] = useState<'matching' | 'sending'>();
  const [failure, setFailure] = useState<string>();
  const [, redraw] = useReducer((turn: number) => turn + 1, 0);
  const running = useRef<AbortController>(null);
  const stop = () => running.current?.abort();
  useEffect(() => () => running.current?.abort(), []);

  async function run(what: typeof doing, work: (signal: AbortSignal) => Promise<void>) {
    const { signal } = (running.current = new AbortController());
    setFailure(undefined);
    setDoing(what);
    await work(signal).catch((error: unknown) => {
      if (!signal.aborted) setFailure(failureMessage(error));
    });
    setDoing(undefined);
  }

  const choose = (name: string, picked: PickedFile[]) =>
    run('matching', async (signal) => {
      setFolder(undefined);
      const photos = await matchFolder(picked, async (files) => {
        const options = { signal, readOnly: true };
        return (await api.post('/admin/import/photos/match', { files }, options)).matches;
      });
      setFolder({ name, photos });
    });

  const send = () =>
    run('sending', async (signal) => {
      function sendOne(file: PickedFile, userId: string) {
        signal.throwIfAborted();
        return sendPhoto(file, userId);
      }
      await sendPhotos(folder?.photos ?? [], sendOne, redraw).finally(() => void refreshMembers());
    });

  function acceptFigures() {
    takeByFigures(folder?.photos ?? []);
    redraw();
  }

  return { folder, doing, failure, setFailure, choose, send, stop, acceptFigures };
}
