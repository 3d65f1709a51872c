import { parseGstin } from '#shared/domain/gst.ts';
import { OperatorError } from '../operator-error.ts';
import { line, matching, readSetting, wholeNumber, type Environment } from './reader.ts';

const gstin = {
  expected: 'the 15 characters on your GST certificate, the last of which checks the others',
  read: parseGstin,
};
const serviceCode = matching('six digits that start with 99', /^99\d{4}$/);
const upiId = matching('like name@bank', /^[\w.-]{2,256}@[a-z][a-z\d]{1,63}$/i);

function readGst(env: Environment) {
  const registration = readSetting(env, 'GSTIN', gstin);
  if (!registration) return null;
  const missing = (name: string): never => {
    throw new OperatorError(`${name} must be set, because GSTIN is: a tax invoice shows it.`);
  };
  for (const name of ['LEGAL_NAME', 'OFFICE_ADDRESS']) {
    if (!readSetting(env, name, line)) missing(name);
  }
  return {
    ...registration,
    sac: readSetting(env, 'GST_SAC', serviceCode) ?? missing('GST_SAC'),
    rate: readSetting(env, 'GST_RATE', wholeNumber(1, 40)) ?? 18,
  };
}

export const readBilling = (env: Environment) => ({
  /** `null` for a bureau that is not registered, and so charges none. */
  gst: readGst(env),
  officeUpiId: readSetting(env, 'OFFICE_UPI_ID', upiId) ?? null,
});
