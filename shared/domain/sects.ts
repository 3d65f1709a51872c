/** The sects and denominations suggested for each religion. Any other may be typed. */
// prettier-ignore
export const SECTS: Record<string, readonly string[]> = {
  Hindu: ['Warkari', 'Mahanubhav', 'Vaishnav', 'Shaiva', 'Veerashaiva', 'Swaminarayan', 'Arya Samaj'],
  Buddhist: ['Navayana', 'Theravada', 'Mahayana', 'Vajrayana'],
  Jain: ['Digambar', 'Shwetambar', 'Sthanakvasi', 'Terapanthi'],
  Muslim: ['Sunni', 'Shia', 'Dawoodi Bohra', 'Ismaili', 'Ahle Hadith'],
  Christian: [
    'Catholic', 'Protestant', 'Orthodox', 'Methodist', 'Baptist', 'Pentecostal', 'Mar Thoma',
  ],
  Sikh: ['Amritdhari', 'Keshdhari', 'Sahajdhari', 'Namdhari'],
};
