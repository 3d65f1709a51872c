import type { Chance, Weighted } from '../../drawings/chance.ts';

interface Career {
  occupation: string;
  educations: string[];
  /** Lakhs a year at the start; `null` for no income. */
  lakhs: [low: number, high: number] | null;
  ages: [youngest: number, oldest: number];
}

const career = (
  occupation: string,
  educations: string,
  lakhs: Career['lakhs'],
  youngest = 22,
  oldest = 99,
): Career => ({ occupation, educations: educations.split(' '), lakhs, ages: [youngest, oldest] });

const CAREERS: Weighted<Career> = [
  [career('Software engineer', 'B.E. B.E. B.Tech. MCA M.Tech. BCA', [4.5, 18], 23), 18],
  [career('Engineer', 'B.E. B.E. B.Tech. M.E. Diploma', [3.5, 9], 23), 11],
  [career('Private service', 'B.Com. B.A. B.Sc. BBA 12th ITI', [2, 4.5], 19), 12],
  [career('Teacher', 'B.Ed. M.A. M.Sc.', [2, 5.5], 23), 7],
  [career('Business', 'B.Com. BBA MBA 12th', [4, 16]), 7],
  [career('Government service', 'B.A. B.Sc. M.A. B.E.', [4.5, 8], 24), 6],
  [career('Bank employee', 'B.Com. M.Com. MBA', [4, 8], 23), 6],
  [career('Manager', 'MBA', [7, 18], 27), 5],
  [career('Accountant', 'B.Com. M.Com.', [2.5, 5]), 4],
  [career('Doctor', 'MBBS BAMS BHMS BDS', [5, 12], 25), 4],
  [career('Doctor', 'M.D. M.S.', [12, 24], 29), 2],
  [career('Farmer', '10th 12th B.Sc. B.A.', [2, 7], 21), 3],
  [career('Pharmacist', 'B.Pharm.', [2.5, 5]), 3],
  [career('Chartered accountant', 'CA', [8, 16], 25), 2],
  [career('Nurse', 'B.Sc. Diploma', [2.5, 4.5]), 2],
  [career('Lawyer', 'LL.B.', [3, 10], 25), 2],
  [career('Architect', 'B.Arch.', [4, 9], 24), 2],
  [career('Professor', 'Ph.D. M.E.', [6, 11], 29), 2],
  [career('Police', 'B.A. 12th', [4, 6]), 2],
  [career('Student', 'B.A. B.Com. B.Sc.', null, 18, 24), 6],
  [career('Not working', 'B.A. B.Com. M.A.', null, 18), 2],
];

const RISE_A_YEAR = 0.05;

export function inventCareer(chance: Chance, age: number) {
  const open = CAREERS.filter(([{ ages }]) => age >= ages[0] && age <= ages[1]);
  const { occupation, educations, lakhs, ages } = chance.weighted(open);
  const rise = 1 + RISE_A_YEAR * Math.min(15, age - ages[0]);
  const income =
    lakhs && Math.round((chance.skewed(lakhs[0] * 10, lakhs[1] * 10) * rise) / 2) * 20_000;
  return { education: chance.pick(educations), occupation, income };
}
