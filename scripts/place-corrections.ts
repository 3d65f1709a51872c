import type { State } from '#shared/domain/states.ts';

/** How `india-state-district` abbreviates each state. */
// prettier-ignore
export const STATE_CODES: Record<State, string> = {
  Maharashtra: 'MH', 'Andaman and Nicobar Islands': 'AN', 'Andhra Pradesh': 'AP',
  'Arunachal Pradesh': 'AR', Assam: 'AS', Bihar: 'BR', Chandigarh: 'CH', Chhattisgarh: 'CG',
  'Dadra and Nagar Haveli and Daman and Diu': 'DH', Delhi: 'DL', Goa: 'GA', Gujarat: 'GJ',
  Haryana: 'HR', 'Himachal Pradesh': 'HP', 'Jammu and Kashmir': 'JK', Jharkhand: 'JH',
  Karnataka: 'KA', Kerala: 'KL', Ladakh: 'LA', Lakshadweep: 'LD', 'Madhya Pradesh': 'MP',
  Manipur: 'MN', Meghalaya: 'ML', Mizoram: 'MZ', Nagaland: 'NL', Odisha: 'OD', Puducherry: 'PY',
  Punjab: 'PB', Rajasthan: 'RJ', Sikkim: 'SK', 'Tamil Nadu': 'TN', Telangana: 'TG', Tripura: 'TR',
  'Uttar Pradesh': 'UP', Uttarakhand: 'UK', 'West Bengal': 'WB',
};

/** Listed by `india-state-district`, but only ever proposed. */
export const NOT_DISTRICTS = ['Chachoda', 'Didihat', 'Kotdwar', 'Nagda', 'Ranikhet', 'Yamunotri'];

/** Former names and misspellings in either source, with the district or districts they are now. */
// prettier-ignore
export const CURRENT_NAMES: Partial<Record<State, Record<string, string | string[]>>> = {
  Maharashtra: {
    Ahmednagar: 'Ahilyanagar', Aurangabad: 'Chhatrapati Sambhajinagar', Osmanabad: 'Dharashiv',
    'Ahmed Nagar': 'Ahilyanagar', 'Mumbai suburban': 'Mumbai Suburban', Raigarh: 'Raigad',
  },
  'Andhra Pradesh': {
    Ananthapur: 'Anantapur', Cuddapah: 'YSR Kadapa', Nellore: 'Sri Potti Sriramulu Nellore',
    'Nandamuri Taraka Rama Rao': 'NTR', 'Sri SathyaYSR': ['Sri Sathya Sai', 'YSR Kadapa'],
  },
  'Arunachal Pradesh': { 'Upper Dibang Valley': 'Dibang Valley' },
  Assam: {
    Karimganj: 'Sribhumi', Marigaon: 'Morigaon', 'North Cachar Hills': 'Dima Hasao',
    Sibsagar: 'Sivasagar',
  },
  Chhattisgarh: { Kawardha: 'Kabirdham', Koriya: 'Korea', Shakti: 'Sakti' },
  Gujarat: { Kachchh: 'Kutch', Mahesana: 'Mehsana', 'Panch Mahals': 'Panchmahal', 'The Dangs': 'Dang' },
  Haryana: { Gurgaon: 'Gurugram' },
  'Himachal Pradesh': { 'Lahul & Spiti': 'Lahaul and Spiti' },
  'Jammu and Kashmir': {
    Ananthnag: 'Anantnag', Bandipore: 'Bandipora', Bandipur: 'Bandipora', Rajauri: 'Rajouri',
  },
  Jharkhand: { Giridh: 'Giridih', Hazaribag: 'Hazaribagh', Palamau: 'Palamu' },
  Karnataka: {
    'Bangalore Rural': 'Bengaluru Rural', 'Bangalore Urban': 'Bengaluru Urban', Belgaum: 'Belagavi',
    Bellary: 'Ballari', Bengaluru: 'Bengaluru Urban', Bijapur: 'Vijayapura',
    Chamarajanagara: 'Chamarajanagar', Chamrajnagar: 'Chamarajanagar', Chikmagalur: 'Chikkamagaluru',
    Davangere: 'Davanagere', Gulbarga: 'Kalaburagi', Koppala: 'Koppal', Mysore: 'Mysuru',
    Ramanagar: 'Bengaluru South', Ramanagara: 'Bengaluru South', Shimoga: 'Shivamogga',
  },
  Kerala: { Kasargod: 'Kasaragod' },
  'Madhya Pradesh': {
    'East Nimar': 'Khandwa', Hoshangabad: 'Narmadapuram', Sainkheda: 'Narsinghpur',
    'West Nimar': 'Khargone',
  },
  Manipur: { Jaribam: 'Jiribam' },
  Meghalaya: { 'Jaintia Hills': ['West Jaintia Hills', 'East Jaintia Hills'] },
  Mizoram: { Mammit: 'Mamit' },
  Nagaland: { Zunhebotto: 'Zunheboto' },
  Odisha: {
    Baleswar: 'Balasore', Jagatsinghapur: 'Jagatsinghpur', Jajapur: 'Jajpur',
    Keonjhargarh: 'Kendujhar', Khorda: 'Khordha', Nabarangapur: 'Nabarangpur',
    Sonapur: 'Subarnapur', Sundergarh: 'Sundargarh',
  },
  Puducherry: { Mahé: 'Mahe', Pondicherry: 'Puducherry' },
  Punjab: {
    Mohali: 'Sahibzada Ajit Singh Nagar', Muktsar: 'Sri Muktsar Sahib',
    Nawanshahr: 'Shahid Bhagat Singh Nagar', Ropar: 'Rupnagar',
  },
  Rajasthan: { Ganganagar: 'Sri Ganganagar', Jalor: 'Jalore', Jhujhunu: 'Jhunjhunu' },
  Sikkim: {
    'East Sikkim': 'Gangtok', 'North Sikkim': 'Mangan', 'South Sikkim': 'Namchi',
    'West Sikkim': 'Gyalshing',
  },
  'Tamil Nadu': { Tuticorin: 'Thoothukudi', Villupuram: 'Viluppuram' },
  Telangana: {
    Jayashankar: 'Jayashankar Bhupalpally', 'K.V.Rangareddy': 'Ranga Reddy',
    'Mahabub Nagar': 'Mahbubnagar',
  },
  Tripura: { Gomti: 'Gomati' },
  'Uttar Pradesh': {
    Allahabad: 'Prayagraj', Faizabad: 'Ayodhya', 'Jyotiba Phule Nagar': 'Amroha',
    Kheri: 'Lakhimpur Kheri', 'Sant Ravidas Nagar': 'Bhadohi', Shrawasti: 'Shravasti',
  },
  'West Bengal': {
    Burdwan: ['Purba Bardhaman', 'Paschim Bardhaman'], Darjiling: 'Darjeeling',
    'East Midnapore': 'Purba Medinipur', Maldah: 'Malda', Medinipur: 'Paschim Medinipur',
    'North Dinajpur': 'Uttar Dinajpur', 'South Dinajpur': 'Dakshin Dinajpur',
    'West Midnapore': 'Paschim Medinipur',
  },
};

/** Districts that GeoNames still files under the state they left. */
export const CURRENT_STATES: Record<string, State> = {
  Kargil: 'Ladakh',
  Leh: 'Ladakh',
  Peddapalli: 'Telangana',
};

/** Talukas that GeoNames still files under Thane, with its spellings. */
// prettier-ignore
export const PALGHAR_TALUKAS = [
  'Bassein', 'Dahanu', 'Jawhar', 'Mokhada', 'Palghar', 'Talasari', 'Vada', 'Vasai', 'Vikramgad',
  'Wada', 'Wade',
];

/** GeoNames has one Mumbai. The island city has the low PIN codes, but for Kurla and Santacruz. */
export function districtInMumbai(pin: string): string {
  const onIsland = pin <= '400040' && pin !== '400024' && pin !== '400029';
  return onIsland ? 'Mumbai City' : 'Mumbai Suburban';
}
