import { ALL_SUB_CASTES } from './sub-castes.ts';

export type SuggestionKind =
  | 'religion'
  | 'caste'
  | 'subCaste'
  | 'gotra'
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
    'Adi Dravida', 'Agarwal', 'Agrahari', 'Agri', 'Ahirwar', 'Ahluwalia', 'Ansari', 'Arora',
    'Arya Vysya', 'Badgujar', 'Bagwan', 'Baidya', 'Bairagi', 'Bairwa', 'Balai', 'Balija', 'Baniya',
    'Banjara', 'Barai', 'Bari', 'Barnwal', 'Beldar', 'Bhandari', 'Bhatia', 'Bhavsar', 'Bhil',
    'Bhoi', 'Bhumihar', 'Billava', 'Bishnoi', 'Bohra', 'Brahmin', 'Bunt', 'Burud', 'Catholic',
    'Chambhar', 'Chaurasia', 'Chettiar', 'Chhetri', 'CKP', 'Darji', 'Devadiga', 'Devanga',
    'Dhangar', 'Dhanuk', 'Dhiman', 'Dhor', 'Digambar', 'Ezhava', 'Gabit', 'Gadaria', 'Gahoi',
    'Gavali', 'Ghisadi', 'Gond', 'Gondhali', 'Gosavi', 'Goud', 'Gounder', 'Gowari', 'Gujar',
    'Gupta', 'Gurav', 'Halba', 'Halwai', 'Holar', 'Jaiswal', 'Jangam', 'Jangid', 'Jat', 'Jatav',
    'Kachhi', 'Kahar', 'Kaikadi', 'Kalar', 'Kamboj', 'Kamma', 'Kapu', 'Kasar', 'Kashyap', 'Katkari',
    'Kayastha', 'Khandayat', 'Khandelwal', 'Kharvi', 'Khatik', 'Khatri', 'Khoja', 'Kokna',
    'Kolhati', 'Koli', 'Kori', 'Koshti', 'Kshatriya', 'Kumawat', 'Kumbhar', 'Kunbi', 'Kurmi',
    'Kuruba', 'Kushwaha', 'Leva Patil', 'Lingayat', 'Lodhi', 'Lohana', 'Lohar', 'Lonari', 'Madiga',
    'Mahar', 'Maheshwari', 'Mahishya', 'Mala', 'Mali', 'Mana', 'Maratha', 'Marwari', 'Matang',
    'Maurya', 'Meena', 'Meghwal', 'Memon', 'Mochi', 'Mogaveera', 'Mudaliar', 'Mudiraj', 'Munda',
    'Nadar', 'Naidu', 'Nair', 'Namasudra', 'Nath', 'Nhavi', 'Nishad', 'Oraon', 'Orthodox', 'Oswal',
    'Otari', 'Padmashali', 'Panchal', 'Pardeshi', 'Pardhi', 'Parit', 'Pasi', 'Paswan', 'Pathan',
    'Pathare Prabhu', 'Patidar', 'Pillai', 'Porwal', 'Powar', 'Protestant', 'Qureshi', 'Rabari',
    'Rajbanshi', 'Rajbhar', 'Rajput', 'Ramgarhia', 'Ramoshi', 'Rangari', 'Rastogi', 'Ravidasia',
    'Reddy', 'Regar', 'Sadgop', 'Sahu', 'Saini', 'Sali', 'Santhal', 'Sheikh', 'Shia', 'Shimpi',
    'Shwetambar', 'Sindhi', 'Somvanshi Kshatriya', 'Sonar', 'Sood', 'Sunni', 'Sutar', 'Syed',
    'Tamboli', 'Teli', 'Thakar', 'Thakur', 'Thevar', 'Tyagi', 'Vadar', 'Vaishnav', 'Vaishya',
    'Valmiki', 'Vani', 'Vanjari', 'Vanniyar', 'Varshney', 'Velama', 'Vellalar', 'Vishwakarma',
    'Vokkaliga', 'Warli', 'Yadav',
  ],
  subCaste: ALL_SUB_CASTES,
  gotra: [
    'Agastya', 'Angiras', 'Atri', 'Bansal', 'Bharadwaj', 'Bhargava', 'Bhrigu', 'Garg', 'Gargya',
    'Gautam', 'Goyal', 'Harita', 'Jamadagni', 'Jindal', 'Kansal', 'Kapi', 'Kashyap', 'Katyayan',
    'Kaundinya', 'Kaushik', 'Mittal', 'Mudgal', 'Parashar', 'Sankrit', 'Savarna', 'Shandilya',
    'Shaunak', 'Singhal', 'Upamanyu', 'Vasishtha', 'Vatsa', 'Vishwamitra',
  ],
  education: [
    '10th', '12th', 'ITI', 'Diploma', 'B.A.', 'B.Com.', 'B.Sc.', 'B.E.', 'B.Tech.', 'B.Arch.',
    'B.Ed.', 'B.Pharm.', 'BBA', 'BCA', 'LL.B.', 'MBBS', 'BDS', 'BAMS', 'BHMS', 'M.A.', 'M.Com.',
    'M.Sc.', 'M.E.', 'M.Tech.', 'MBA', 'MCA', 'M.D.', 'M.S.', 'CA', 'Ph.D.', 'D.Ed.', 'D.Pharm.',
    'DMLT', 'ANM', 'GNM', 'BCS', 'BMS', 'BMM', 'BAF', 'BHM', 'BFA', 'BSW', 'B.Des.', 'B.Lib.',
    'B.P.Ed.', 'B.Plan.', 'B.Voc.', 'B.S.', 'BJMC', 'AMIE', 'BUMS', 'BPT', 'B.V.Sc.', 'Pharm.D.',
    'PGDCA', 'M.Arch.', 'M.Ed.', 'M.Pharm.', 'M.Des.', 'M.Lib.', 'M.P.Ed.', 'M.Plan.', 'MCS', 'MCM',
    'MMS', 'MFA', 'MSW', 'MJMC', 'MHA', 'MPH', 'PGDM', 'LL.M.', 'MDS', 'MPT', 'M.V.Sc.', 'DNB',
    'D.M.', 'M.Ch.', 'CS', 'CMA', 'CFA', 'M.Phil.',
  ],
  occupation: [
    'Accountant', 'Actor', 'Air force', 'Analyst', 'Architect', 'Armed forces', 'Army', 'Artist',
    'Auditor', 'Bank employee', 'Beautician', 'Builder', 'Business', 'Cabin crew',
    'Chartered accountant', 'Chef', 'Civil engineer', 'Civil services', 'Clerk',
    'Company secretary', 'Consultant', 'Contractor', 'Customer support', 'Data scientist',
    'Dentist', 'Designer', 'Doctor', 'Driver', 'Electrical engineer', 'Electrician',
    'Electronics engineer', 'Engineer', 'Farmer', 'Fashion designer', 'Finance professional',
    'Government service', 'Graphic designer', 'Homemaker', 'HR professional', 'Insurance agent',
    'Interior designer', 'IT professional', 'Journalist', 'Judge', 'Lab technician', 'Lawyer',
    'Librarian', 'Manager', 'Mechanic', 'Mechanical engineer', 'Medical representative',
    'Merchant navy', 'Navy', 'Nurse', 'Pharmacist', 'Photographer', 'Physiotherapist', 'Pilot',
    'Police', 'Priest', 'Private service', 'Professor', 'Psychologist', 'Railway employee',
    'Sales and marketing', 'Scientist', 'Security guard', 'Self-employed', 'Shopkeeper',
    'Social worker', 'Software engineer', 'Sportsperson', 'Student', 'Supervisor', 'Tailor',
    'Teacher', 'Technician', 'Veterinarian', 'Worker', 'Writer', 'Retired', 'Not working',
  ],
  motherTongue: [
    'Marathi', 'Hindi', 'Ahirani', 'Assamese', 'Awadhi', 'Bengali', 'Bhojpuri', 'Bundeli',
    'Chhattisgarhi', 'Dogri', 'English', 'Garhwali', 'Gujarati', 'Haryanvi', 'Kannada', 'Kashmiri',
    'Konkani', 'Kumaoni', 'Kutchi', 'Lambadi', 'Magahi', 'Maithili', 'Malayalam', 'Malvani',
    'Manipuri', 'Marwari', 'Nepali', 'Odia', 'Punjabi', 'Rajasthani', 'Santali', 'Sindhi', 'Tamil',
    'Telugu', 'Tulu', 'Urdu',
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
