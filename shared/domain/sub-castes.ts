/** The sub-castes of each caste. Saraswat is both: a sub-caste with branches of its own. */
// prettier-ignore
export const SUB_CASTES: Record<string, readonly string[]> = {
  Maratha: ['96 Kuli', '92 Kuli'],
  Brahmin: [
    'Deshastha', 'Kokanastha', 'Karhade', 'Devrukhe', 'Rigvedi', 'Yajurvedi', 'Saraswat', 'Anavil',
    'Audichya', 'Dadhich', 'Gaur Brahmin', 'Havyaka', 'Iyengar', 'Iyer', 'Jijhotia', 'Kanyakubja',
    'Kashmiri Pandit', 'Madhwa', 'Maithil', 'Nagar Brahmin', 'Namboodiri', 'Niyogi', 'Paliwal',
    'Pareek', 'Pushkarna', 'Rarhi', 'Sanadhya', 'Saryuparin', 'Shakdwipi', 'Shrimali', 'Smartha',
    'Vaidiki',
  ],
  Saraswat: ['Gaud Saraswat', 'Chitrapur Saraswat', 'Kudaldeshkar'],
  Kunbi: ['Tirale', 'Dhanoje', 'Khaire', 'Bawane', 'Ghatole', 'Zade', 'Tillori'],
  Mali: ['Phulmali', 'Jire Mali', 'Kach Mali'],
  Dhangar: ['Hatkar', 'Khutekar', 'Sangar'],
  Koli: ['Mahadev Koli', 'Son Koli', 'Malhar Koli'],
  Teli: ['Tilwan', 'Erandel'],
  Shimpi: ['Namdev'],
  Sali: ['Swakul'],
  Bhandari: ['Kitte', 'Hetkari'],
  Vani: ['Ladshakhiya'],
  Lingayat: ['Panchamsali', 'Dikshavant', 'Banajiga'],
  Shwetambar: ['Sthanakvasi', 'Murtipujak'],
  Patidar: ['Kadva Patel', 'Leuva Patel'],
  Kayastha: ['Ambashtha', 'Bhatnagar', 'Mathur', 'Nigam', 'Saxena', 'Srivastava'],
};

/** Several castes have a branch of each of these names. */
const SHARED = ['Deshmukh', 'Daivadnya', 'Chaturtha', 'Pancham', 'Saitwal', 'Terapanthi'];

export const ALL_SUB_CASTES = [...Object.values(SUB_CASTES).flat(), ...SHARED];

export const subCastesOf = (caste: string): string[] =>
  Object.hasOwn(SUB_CASTES, caste)
    ? (SUB_CASTES[caste] ?? []).flatMap((subCaste) => [subCaste, ...subCastesOf(subCaste)])
    : [];
