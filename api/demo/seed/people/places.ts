import type { State } from '#shared/domain/states.ts';
import type { Weighted } from '../../drawings/chance.ts';

export interface Place {
  city: string;
  taluka: string;
  district: string;
  state: State;
  /** Localities, each with its PIN code. */
  areas: [name: string, pincode: string][];
}

/** `where` is "city/taluka/district"; a part that is left off is the same as the city. */
function place(where: string, areas: string, state: State = 'Maharashtra'): Place {
  const [city = '', taluka = city, district = city] = where.split('/');
  const parts = areas.split(', ');
  return { city, taluka, district, state, areas: parts.map((a) => [a.slice(0, -7), a.slice(-6)]) };
}

const PUNE = place(
  'Pune/Haveli',
  'Kothrud 411038, Hadapsar 411028, Aundh 411007, Dhankawadi 411043, Karve Nagar 411052',
);
const MUMBAI = place('Mumbai/Mumbai/Mumbai City', 'Dadar 400014, Parel 400012, Girgaon 400004');
const SUBURBS = place('Mumbai/Andheri/Mumbai Suburban', 'Vile Parle 400057, Andheri East 400069');
const THANE = place('Thane', 'Naupada 400602, Kopri 400603');
const NASHIK = place('Nashik', 'Panchavati 422003, Indira Nagar 422009');
const NAGPUR = place('Nagpur', 'Dharampeth 440010, Manewada 440027');
const KOLHAPUR = place('Kolhapur/Karvir', 'Rajarampuri 416008, Tarabai Park 416003');
const SAMBHAJINAGAR = place('Chhatrapati Sambhajinagar', 'Osmanpura 431005, CIDCO 431003');
const SOLAPUR = place('Solapur/North Solapur', 'Jule Solapur 413004');
const SANGLI = place('Sangli/Miraj', 'Vishrambag 416415');
const LATUR = place('Latur', 'Ausa Road 413512');
const NANDED = place('Nanded', 'Vazirabad 431601');
const JALGAON = place('Jalgaon', 'Ring Road 425001');
const RATNAGIRI = place('Ratnagiri', 'Maruti Mandir 415612');
const AMRAVATI = place('Amravati', 'Rajapeth 444601');
const INDORE = place('Indore', 'Vijay Nagar 452010', 'Madhya Pradesh');
const BELAGAVI = place('Belagavi', 'Tilakwadi 590006', 'Karnataka');

export const REGIONS = {
  maharashtra: [
    [PUNE, 26],
    [MUMBAI, 7],
    [SUBURBS, 7],
    [THANE, 6],
    [NASHIK, 8],
    [KOLHAPUR, 7],
    [NAGPUR, 5],
    [SAMBHAJINAGAR, 5],
    [place('Satara', 'Sadar Bazar 415001'), 4],
    [SANGLI, 3],
    [SOLAPUR, 3],
    [place('Ahilyanagar', 'Savedi 414003'), 3],
    [place('Baramati/Baramati/Pune', 'Bhigwan Road 413102'), 2],
    [place('Karad/Karad/Satara', 'Shaniwar Peth 415110'), 2],
    [LATUR, 2],
    [RATNAGIRI, 1],
    [place('Bengaluru/Bengaluru South/Bengaluru Urban', 'Jayanagar 560041', 'Karnataka'), 2],
    [place('Hyderabad/Himayatnagar', 'Kachiguda 500027', 'Telangana'), 1],
    [INDORE, 1],
    [BELAGAVI, 1],
  ],
  vidarbha: [
    [NAGPUR, 5],
    [AMRAVATI, 3],
    [place('Akola', 'Jatharpeth 444005'), 2],
    [PUNE, 2],
  ],
  marathwada: [
    [SAMBHAJINAGAR, 4],
    [place('Beed', 'Nagar Road 431122'), 3],
    [NANDED, 2],
    [PUNE, 2],
  ],
  khandesh: [
    [JALGAON, 4],
    [place('Dhule', 'Deopur 424002'), 2],
    [NASHIK, 2],
    [PUNE, 1],
  ],
  konkan: [
    [THANE, 4],
    [MUMBAI, 3],
    [SUBURBS, 2],
    [RATNAGIRI, 2],
  ],
  south: [
    [SOLAPUR, 4],
    [SANGLI, 3],
    [KOLHAPUR, 3],
    [LATUR, 2],
    [BELAGAVI, 2],
  ],
  goa: [
    [place('Panaji/Tiswadi/North Goa', 'Altinho 403001', 'Goa'), 2],
    [SUBURBS, 3],
    [PUNE, 1],
  ],
  north: [
    [SUBURBS, 3],
    [NAGPUR, 2],
    [PUNE, 2],
    [INDORE, 2],
    [place('Jaipur', 'Malviya Nagar 302017', 'Rajasthan'), 1],
    [place('Lucknow', 'Gomti Nagar 226010', 'Uttar Pradesh'), 1],
  ],
  gujarat: [
    [SUBURBS, 3],
    [place('Vadodara', 'Alkapuri 390007', 'Gujarat'), 2],
    [PUNE, 1],
  ],
} satisfies Record<string, Weighted<Place>>;
