import { describe, expect, it } from 'vitest';
import * as schemas from '#shared/contracts/records/details.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { DETAILS_GROUPS, FIELD_ORDER } from './detail-fields.ts';
import { formValues, OPT_OUTS } from './form-values.ts';

describe.each(DETAILS_GROUPS)('the form for %s', (group) => {
  const fields = Object.entries(schemas.details.describe().fields[group].fields);

  it('asks for every field of the contract', () => {
    expect(new Set(FIELD_ORDER[group])).toEqual(new Set(fields.map(([name]) => name)));
  });

  it('offers an opt-out exactly where the contract takes one', () => {
    const waivable = fields.filter(([, field]) => field.nullable && !field.optional);
    expect(new Set(FIELD_ORDER[group].filter((name) => name in OPT_OUTS))).toEqual(
      new Set(waivable.map(([name]) => name)),
    );
  });
});

describe('saving an untouched form', () => {
  it('keeps every height to the centimetre', () => {
    for (let heightCm = 91; heightCm <= 241; heightCm++) {
      const { basicDetails } = formValues(['basicDetails'], { basicDetails: { heightCm } }, 'en');
      expect(schemas.basicDetails.validateSyncAt('height', basicDetails)).toBe(heightCm);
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
    expect(schemas.personalDetails.validateSync(values.personalDetails)).toMatchObject(
      personalDetails,
    );
    expect(schemas.basicDetails.validateSyncAt('income', values.basicDetails)).toBe(0);
  });
});

it('starts with no date and no opt-out chosen', () => {
  expect(formValues(['personalDetails'], {}, 'en').personalDetails).toMatchObject({
    dateOfBirth: '',
    middleName: '',
  });
});
