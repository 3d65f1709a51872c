const SHUFFLE = [1, 5, 7, 6, 2, 8, 3, 0, 9, 4];

/** Multiplies in the dihedral group of the pentagon: 0 to 4 are turns, 5 to 9 are reflections. */
function combine(sum: number, digit: number): number {
  const turn = (sum < 5 ? sum + digit : sum - digit + 10) % 5;
  return sum < 5 === digit < 5 ? turn : turn + 5;
}

/** Whether the last digit is the right check digit, as in an Aadhaar number or a Virtual ID. */
export function passesVerhoeff(digits: string): boolean {
  let sum = 0;
  for (let place = 0; place < digits.length; place++) {
    let digit = Number(digits.at(-1 - place));
    for (let round = 0; round < place % 8; round++) digit = SHUFFLE[digit] ?? NaN;
    sum = combine(sum, digit);
  }
  return sum === 0;
}
