import { FIELD, isField } from '#shared/profile/fields.ts';

const SAMPLE = {
  personalDetails: {
    firstName: 'Asha',
    middleName: 'Ramesh',
    lastName: 'Patil',
    dateOfBirth: '1999-06-05',
    timeOfBirth: '18:30',
    marriageStatus: 'Single',
    bornPlace: 'Satara',
    gender: 'Female',
    religion: 'Hindu',
    caste: 'Maratha',
    subCaste: null,
    bloodGroup: 'B+',
  },
  basicDetails: {
    education: 'B.E.',
    occupation: 'Engineer',
    income: 750_000,
    height: '5.4',
    weight: 55,
  },
  familyDetails: {
    motherName: 'Sunita Patil',
    motherMobileNumber: '9000200001',
    fatherName: 'Ramesh Patil',
    fatherMobileNumber: '9000200002',
  },
  addressDetails: {
    address: '12 Gulmohar Lane',
    tempAddress: null,
    city: 'Pune',
    pincode: '411038',
    taluka: 'Haveli',
    district: 'Pune',
    state: 'Maharashtra',
  },
};

/** An invented woman's four required groups. `changes` names fields of any of them. */
export function sampleDetails(changes: Record<string, unknown> = {}) {
  const groups = Object.entries(SAMPLE).map(([group, fields]) => {
    const own = Object.entries(changes).filter(
      ([field]) => isField(field) && FIELD[field].group === group,
    );
    return [group, { ...fields, ...Object.fromEntries(own) }];
  });
  return Object.fromEntries(groups) as typeof SAMPLE;
}
