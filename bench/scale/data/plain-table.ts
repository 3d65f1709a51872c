// The table of the plain way and of the floor: a whole profile in each row.
import { incomeSpan } from '#shared/domain/income.ts';
import type { WholeDetails } from '#api/demo/seed/people/details.ts';
import { fullNameOf } from '#api/features/members/details.ts';
import type { MemberFields } from '#api/features/members/model.ts';
import { isListed } from '#api/features/members/eligibility.ts';

export const PLAIN_TABLE = 'profiles';

// prettier-ignore
const INDEXED = [
  'gender', 'approvedAt', 'activeAt', 'dateOfBirth', 'income', 'height', 'religion', 'caste',
  'education', 'state', 'city', 'moon',
];

export const CREATE_PLAIN_TABLE = `create table ${PLAIN_TABLE} (
  id int unsigned primary key, listed tinyint not null, approvedAt bigint, activeAt bigint,
  paidUntil bigint, mobileNumber varchar(10), email varchar(254), fullName varchar(130),
  gender varchar(8), dateOfBirth varchar(10), timeOfBirth varchar(5), bornPlace varchar(80),
  marriageStatus varchar(12), religion varchar(60), caste varchar(60), motherTongue varchar(60),
  aboutMe varchar(1000), education varchar(100), occupation varchar(100), income int,
  height smallint, weight smallint, moon smallint, fatherName varchar(120), motherName varchar(120),
  address varchar(300), city varchar(80), state varchar(60), pincode varchar(6), photo varchar(24),
  ${INDEXED.map((column) => `index (${column})`).join()}
) character set utf8mb4`;

export function plainRowOf(member: MemberFields, details: WholeDetails, moon: number | null) {
  const { personalDetails: personal, basicDetails: basic } = details;
  const { familyDetails: family, addressDetails: place } = details;
  return {
    id: member.id,
    listed: Number(isListed(member)),
    approvedAt: member.approvedAt,
    activeAt: member.activeAt,
    paidUntil: member.paidUntil,
    mobileNumber: member.mobileNumber,
    email: member.email,
    fullName: fullNameOf(details),
    gender: personal.gender,
    dateOfBirth: personal.dateOfBirth,
    timeOfBirth: personal.timeOfBirth,
    bornPlace: personal.bornPlace,
    marriageStatus: personal.marriageStatus,
    religion: personal.religion,
    caste: personal.caste,
    motherTongue: personal.motherTongue,
    aboutMe: personal.aboutMe,
    education: basic.education,
    occupation: basic.occupation,
    income: basic.income == null ? null : incomeSpan(basic.income).min,
    height: basic.height,
    weight: basic.weight,
    moon,
    fatherName: family.fatherName,
    motherName: family.motherName,
    address: place.address,
    city: place.city,
    state: place.state,
    pincode: place.pincode,
    photo: member.shownPhotos[0],
  };
}
