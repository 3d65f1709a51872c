import { useEffect, useRef, useState } from 'react';
import type { Selection } from '#shared/contracts/calls/directory.ts';
import type { Input, Output } from '#shared/contracts/table.ts';
import { api } from '#shared/ui/api.ts';
import { refreshMembers } from '#console/renderer/entities/member/refresh-members.ts';

/** Few enough that the progress moves every second or so. */
const IN_ONE_CALL = 50;

type Grounds = Pick<Input<'/admin/users/list'>, 'consent' | 'documentSeen' | 'paidUntil'>;

export interface Listing {
  userIds: string[];
  done: number;
  listed: number;
  notListed: Output<'/admin/users/list'>['notListed'];
}

/**
 * Lists a selection a few at a time. After a failure, `run` goes on from the call that failed.
 * The ids are taken first: listing moves members out of many filters, so asking the filters again
 * after a lost answer would leave those members out of the report.
 */
export function useListing(selection: Selection) {
  const [listing, setListing] = useState<Listing>();
  const isOpen = useRef(true);
  useEffect(() => {
    isOpen.current = true;
    return () => void (isOpen.current = false);
  }, []);

  async function begin(): Promise<Listing> {
    const { userIds } = await api.post('/admin/users/ids', selection, { readOnly: true });
    return { userIds, done: 0, listed: 0, notListed: [] };
  }

  async function run(grounds: Grounds) {
    let soFar = listing ?? (await begin());
    setListing(soFar);
    try {
      while (isOpen.current && soFar.done < soFar.userIds.length) {
        const userIds = soFar.userIds.slice(soFar.done, soFar.done + IN_ONE_CALL);
        const answer = await api.post('/admin/users/list', { ...grounds, userIds });
        soFar = {
          ...soFar,
          done: soFar.done + userIds.length,
          listed: soFar.listed + answer.listed + answer.alreadyListed,
          notListed: [...soFar.notListed, ...answer.notListed],
        };
        setListing(soFar);
      }
    } finally {
      void refreshMembers();
    }
  }

  return { listing, run };
}
