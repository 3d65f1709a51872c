const PLACE_FIELDS = new Set([
  'bornPlace',
  'nativePlace',
  'workCity',
  'city',
  'taluka',
  'district',
]);

export const isPlaceField = (name: string) => PLACE_FIELDS.has(name);
