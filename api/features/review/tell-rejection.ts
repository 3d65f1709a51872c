import { textsIn } from '#api/platform/texts.ts';
import type { Member, Rejection } from '../members/model.ts';

/** A rejection in the member's language, for an e-mail. */
export function rejectionValues({ language }: Member, { reason, note }: Rejection) {
  const t = textsIn(language);
  return {
    reason: t(`review:reason.${reason}`),
    remedy: t(`review:remedy.${reason}`),
    note: note ?? '',
  };
}
