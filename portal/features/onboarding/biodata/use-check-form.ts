import { useState } from 'react';
import { detailsOf, useDraftedForm } from '#portal/entities/details/use-drafted-form.ts';
import { useMember } from '#portal/entities/member/use-member.ts';
import { DETAILS_GROUPS } from '#shared/profile/fields.ts';
import { maskedDraftStore } from '#shared/ui/masked-draft-store.ts';
import { formValues } from '#shared/ui/profile/form-values.ts';
import { additions, answersAsTyped, type Findings } from '#shared/ui/reading/read-values.ts';
import { currentLanguage } from '#shared/ui/texts.ts';
import { checkDraft } from './check-draft.ts';
import { sortFields } from './sort-fields.ts';

/** One form over all the details, in which a biodata fills only what the member has not. */
export function useCheckForm(findings: Findings) {
  const member = useMember();
  const [{ read, saved, store }] = useState(() => {
    const [details, language] = [detailsOf(member), currentLanguage()];
    const answers = {
      read: answersAsTyped(findings.userDetails, language),
      saved: answersAsTyped(details, language),
    };
    const draft = checkDraft(
      (group) => maskedDraftStore(member.id, group),
      additions(answers.read, answers.saved),
      formValues(DETAILS_GROUPS, details, language),
    );
    return { ...answers, store: draft };
  });
  const { form, save } = useDraftedForm(DETAILS_GROUPS, store);
  const [parts] = useState(() =>
    sortFields({ read, saved, shown: form.getValues(), unsure: findings.unsure }),
  );
  return { form, save, read, parts };
}
