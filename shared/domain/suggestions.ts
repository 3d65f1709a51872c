export type SuggestionKind =
  | 'religion'
  | 'caste'
  | 'education'
  | 'occupation'
  | 'motherTongue'
  | 'rashi'
  | 'nakshatra'
  | 'skinColor';

/** Pick lists that also take free entry. A picked value is stored as it stands here. */
// prettier-ignore
export const SUGGESTIONS: Record<SuggestionKind, readonly string[]> = {
  religion: [
    'Hindu', 'Buddhist', 'Jain', 'Muslim', 'Christian', 'Sikh', 'Parsi', 'Jewish', 'No religion',
  ],
  caste: [
    'Agarwal', 'Agri', 'Banjara', 'Bhandari', 'Bhavsar', 'Bhoi', 'Brahmin', 'Chambhar', 'CKP',
    'Dhangar', 'Digambar', 'Gavali', 'Gond', 'Gosavi', 'Gujar', 'Gurav', 'Jat', 'Kasar', 'Kayastha',
    'Khatri', 'Koli', 'Koshti', 'Kumbhar', 'Kunbi', 'Kurmi', 'Leva Patil', 'Lingayat', 'Lohar',
    'Mahar', 'Maheshwari', 'Mali', 'Maratha', 'Matang', 'Nhavi', 'Padmashali', 'Parit', 'Rajput',
    'Ramoshi', 'Sali', 'Shia', 'Shimpi', 'Shwetambar', 'Sonar', 'Sunni', 'Sutar', 'Teli', 'Vadar',
    'Vani', 'Vanjari', 'Yadav',
  ],
  education: [
    '10th', '12th', 'ITI', 'Diploma', 'B.A.', 'B.Com.', 'B.Sc.', 'B.E.', 'B.Tech.', 'B.Arch.',
    'B.Ed.', 'B.Pharm.', 'BBA', 'BCA', 'LL.B.', 'MBBS', 'BDS', 'BAMS', 'BHMS', 'M.A.', 'M.Com.',
    'M.Sc.', 'M.E.', 'M.Tech.', 'MBA', 'MCA', 'M.D.', 'M.S.', 'CA', 'Ph.D.',
  ],
  occupation: [
    'Accountant', 'Architect', 'Armed forces', 'Bank employee', 'Business', 'Chartered accountant',
    'Designer', 'Doctor', 'Engineer', 'Farmer', 'Government service', 'Lawyer', 'Manager', 'Nurse',
    'Pharmacist', 'Police', 'Private service', 'Professor', 'Self-employed', 'Software engineer',
    'Student', 'Teacher', 'Not working',
  ],
  motherTongue: [
    'Marathi', 'Hindi', 'Ahirani', 'Assamese', 'Bengali', 'Bhojpuri', 'English', 'Gujarati',
    'Kannada', 'Konkani', 'Malayalam', 'Marwari', 'Odia', 'Punjabi', 'Sindhi', 'Tamil', 'Telugu',
    'Tulu', 'Urdu',
  ],
  rashi: [
    'Mesha', 'Vrishabha', 'Mithuna', 'Karka', 'Simha', 'Kanya', 'Tula', 'Vrishchika', 'Dhanu',
    'Makara', 'Kumbha', 'Meena',
  ],
  nakshatra: [
    'Ashwini', 'Bharani', 'Krittika', 'Rohini', 'Mrigashira', 'Ardra', 'Punarvasu', 'Pushya',
    'Ashlesha', 'Magha', 'Purva Phalguni', 'Uttara Phalguni', 'Hasta', 'Chitra', 'Swati',
    'Vishakha', 'Anuradha', 'Jyeshtha', 'Mula', 'Purva Ashadha', 'Uttara Ashadha', 'Shravana',
    'Dhanishta', 'Shatabhisha', 'Purva Bhadrapada', 'Uttara Bhadrapada', 'Revati',
  ],
  skinColor: [
    'Very fair', 'Fair', 'Wheatish', 'Dusky', 'Dark',
  ],
};
