import { describe, expect, it } from 'vitest';
import { details as schema } from '#shared/contracts/records/details.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { FIELDS } from '#shared/profile/fields.ts';
import { changedValues, formValues, withChanges } from './form-values.ts';

describe.each(FIELDS)('$name', (field) => {
  const { group, name } = field;
  const typed = (details) => formValues([group], details, 'en')[group][name];
  const problemWith = (value) =>
    schema.validateAt(`${group}.${name}`, { [group]: { [name]: value } }).then(
      () => undefined,
      (error) => error.message,
    );

  it('starts unanswered, and is saved so only if it is optional', async () => {
    expect(typed({})).toBe(name === 'state' ? 'Maharashtra' : '');
    expect(await problemWith('')).toBe(field.required || field.optOut ? 'required' : undefined);
  });

  it('has an opt-out ticked for a stored null exactly where the contract needs one', () => {
    const inIndia = { value: { addressDetails: {} } };
    const { nullable, optional } = schema.describe(inIndia).fields[group].fields[name];
    const stored = { [group]: { [name]: null, heightCm: null } };
    expect(typed(stored)).toBe(nullable && !optional ? null : '');
  });
});

describe('saving an untouched form', () => {
  it('keeps every height to the centimetre', () => {
    for (let heightCm = 91; heightCm <= 241; heightCm++) {
      const { basicDetails } = formValues(['basicDetails'], { basicDetails: { heightCm } }, 'en');
      expect(schema.fields.basicDetails.validateSyncAt('height', basicDetails)).toBe(heightCm);
    }
  });

  it.each(LANGUAGES)('keeps dates, times, incomes and opt-outs in %s', (language) => {
    const personalDetails = {
      firstName: 'आशा',
      middleName: null,
      lastName: "D'Souza",
      dateOfBirth: '1995-06-05',
      timeOfBirth: '00:05',
      marriageStatus: 'Single',
      bornPlace: 'Wai',
      gender: 'Female',
      religion: 'Hindu',
      caste: null,
      subCaste: null,
      bloodGroup: null,
      aboutMe: null,
    };
    const saved = { personalDetails, basicDetails: { income: 0 } };
    const values = formValues(['personalDetails', 'basicDetails'], saved, language);
    expect(schema.fields.personalDetails.validateSync(values.personalDetails)).toMatchObject(
      personalDetails,
    );
    expect(schema.fields.basicDetails.validateSyncAt('income', values.basicDetails)).toBe(0);
  });
});

describe('changes to a form', () => {
  const saved = { personalDetails: { firstName: 'Asha', caste: 'Mali' } };
  const before = formValues(['personalDetails'], saved, 'en');

  it('are none while it is untouched', () => {
    expect(changedValues(before, structuredClone(before))).toBeUndefined();
  });

  it('tell a ticked opt-out from an emptied input', () => {
    const changes = { personalDetails: { middleName: null, caste: '' } };
    expect(changedValues(before, withChanges(before, changes))).toEqual(changes);
  });

  it('bring in no group that the form does not ask for', () => {
    expect(withChanges(before, { familyDetails: { gotra: 'Atri' } })).toEqual(before);
  });
});
