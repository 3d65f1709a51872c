import { useCallback, useEffect, useRef, useState } from 'react';
import type { BiodataChoices, OwnBiodata } from '#shared/contracts/records/biodata.ts';
import { api } from '#shared/ui/api.ts';

const PAUSE_MS = 600;

export type ChangeChoices = (change: Partial<BiodataChoices>) => void;

/** Choices that show at once and are saved after a pause, one request at a time and in order. */
export function useSavedChoices(stored: BiodataChoices, onSaved: (biodata: OwnBiodata) => unknown) {
  const [edited, setEdited] = useState<BiodataChoices>();
  const [saved, setSaved] = useState<BiodataChoices>();
  const choices = edited ?? stored;
  const [failure, setFailure] = useState<unknown>();
  const unsent = useRef<BiodataChoices>(undefined);
  const queue = useRef(Promise.resolve());

  /** Settles once the server has everything chosen so far. */
  const save = useCallback(() => {
    async function send() {
      const sending = unsent.current;
      if (!sending) return;
      // A request that outlives its page may carry 64 KB; the choices are nearly always far less.
      const keepalive = new Blob([JSON.stringify(sending)]).size < 60_000;
      onSaved(await api.post('/user/biodata/save', sending, { keepalive }));
      if (unsent.current === sending) unsent.current = undefined;
      setSaved(sending);
      setFailure(undefined);
    }
    const sent = queue.current.then(send);
    queue.current = sent.catch(setFailure);
    return sent;
  }, [onSaved]);

  useEffect(() => {
    const timer = setTimeout(() => void save(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [edited, save]);

  useEffect(() => {
    const saveNow = () => void save();
    addEventListener('online', saveNow);
    document.addEventListener('visibilitychange', saveNow);
    return () => {
      removeEventListener('online', saveNow);
      document.removeEventListener('visibilitychange', saveNow);
      saveNow();
    };
  }, [save]);

  const change: ChangeChoices = (changed) => {
    unsent.current = { ...choices, ...changed };
    setEdited(unsent.current);
  };

  return { choices, change, save, failure, isSaved: saved === edited };
}
