import { meaningLabelKey, MEANINGS } from '#shared/contracts/records/import-report.ts';
import type { Input } from '#shared/contracts/table.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { findNamed, nameIn, namesOf } from '#shared/profile/named.ts';
import {
  isInUse,
  LEAST_OWN_CHOICES,
  MOST_OWN_CHOICES,
  MOST_OWN_FIELDS,
  OWN_KEYS,
  type OwnChoice,
  type OwnField,
} from '#shared/profile/own-fields.ts';
import { invalidField } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import { textsIn } from '#api/platform/texts.ts';
import type { Staff } from '#api/features/access/models.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { lockList, writeList } from '#api/features/members/additions.ts';
import { recheckWaitingTexts } from '#api/features/review/flags/texts.ts';
import { editedItem, pastLimit, refuseNames, withItem } from './editing.ts';

type Save = Input<'/admin/ownFields/save'>;

/** A choice that is left out is kept as removed, and comes back when its name is given again. */
function choicesAfter(stored: OwnChoice[], given: NonNullable<Save['choices']>): OwnChoice[] {
  const offered: OwnChoice[] = [];
  let count = stored.length;
  let left = stored;
  for (const [index, choice] of given.entries()) {
    const path = `choices[${index}].`;
    refuseNames(choice, offered.flatMap(namesOf), 'nameTaken', path);
    const unclaimed = left.filter(({ key }) => !given.some((each) => each.key === key));
    const known = choice.key
      ? left.find(({ key }) => key === choice.key)
      : namesOf(choice)
          .map((name) => findNamed(unclaimed, name))
          .find(Boolean);
    if (choice.key && !known) throw invalidField(`${path}key`, 'invalid');
    left = left.filter((each) => each !== known);
    offered.push({ key: known?.key ?? `choice${++count}`, names: choice.names, removed: false });
  }
  if (count > MOST_OWN_CHOICES.inAll) throw pastLimit('choicesInAll', MOST_OWN_CHOICES.inAll);
  return [...offered, ...left.map((choice) => ({ ...choice, removed: true }))];
}

function fieldAfter(fields: OwnField[], before: OwnField | undefined, input: Save): OwnField {
  const key = before?.key ?? OWN_KEYS[fields.length];
  if (!key) throw pastLimit('fieldsInAll', MOST_OWN_FIELDS.inAll);
  const { names, kind, shown = before?.shown ?? false, removed = before?.removed ?? false } = input;
  if (before && kind !== before.kind) throw invalidField('kind', 'kindIsFixed');
  if (before && shown && !before.shown) throw invalidField('shown', 'staysPrivate');

  const stored = before?.choices ?? [];
  const choices = kind === 'choice' && input.choices ? choicesAfter(stored, input.choices) : stored;
  if (kind === 'choice' && choices.filter(isInUse).length < LEAST_OWN_CHOICES) {
    throw invalidField('choices', 'twoChoices');
  }
  return { key, version: (before?.version ?? 0) + 1, names, kind, shown, removed, choices };
}

/** Two fields of one name could not be told apart, in a form or among a spreadsheet's headings. */
function checkRoomFor(field: OwnField, others: OwnField[]) {
  if (others.length >= MOST_OWN_FIELDS.inUse) throw pastLimit('fields', MOST_OWN_FIELDS.inUse);
  const builtIn = LANGUAGES.map(textsIn).flatMap((t) =>
    MEANINGS.map((meaning) => t(meaningLabelKey(meaning))),
  );
  refuseNames(field, [...builtIn, ...others.flatMap(namesOf)], 'fieldNameTaken');
}

const describe = (field: OwnField) =>
  [field, ...field.choices.filter(isInUse)].map((each) => namesOf(each).join(' / ')).join('; ');

async function recordChanges(tx: Tx, by: Staff, before: OwnField | undefined, after: OwnField) {
  const subject = nameIn(after, 'en');
  const [from, to] = [before && describe(before), describe(after)];
  if (!before) {
    await recordEvent(tx, by, after.shown ? 'shownFieldAdded' : 'privateFieldAdded', null, { to });
    return;
  }
  if (from !== to) await recordEvent(tx, by, 'fieldChanged', null, { from, to });
  if (before.shown !== after.shown)
    await recordEvent(tx, by, 'fieldMadePrivate', null, { subject });
  if (before.removed !== after.removed) {
    await recordEvent(tx, by, after.removed ? 'fieldRemoved' : 'fieldRestored', null, { subject });
  }
}

export async function saveField(tx: Tx, by: Staff, input: Save): Promise<void> {
  const fields = await lockList(tx, 'ownFields');
  const before = editedItem(fields, input);
  const after = fieldAfter(fields, before, input);
  const others = fields.filter((field) => field !== before && isInUse(field));
  if (isInUse(after)) checkRoomFor(after, others);

  await writeList(tx, 'ownFields', withItem(fields, before, after));
  await recordChanges(tx, by, before, after);
  if (before?.shown && !after.shown) await recheckWaitingTexts(tx);
}
