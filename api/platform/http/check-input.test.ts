import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contracts } from '#shared/contracts/table.ts';
import { checkInput } from './check-input.ts';

const VALUES = [null, '', ' Pune ', '23-27', 'Single', 7, true, ['Hindu'], {}, 'a'.repeat(24)];

function byYupAlone(schema, given) {
  try {
    return schema.validateSync(given, { abortEarly: false, stripUnknown: true });
  } catch (error) {
    return error.inner.map(({ path }) => path.replace(/^userDetails\./, ''));
  }
}

function checked(schema, given) {
  try {
    return checkInput(schema, given);
  } catch (error) {
    return Object.keys(error.particulars.fields);
  }
}

const asSet = (result) => (Array.isArray(result) ? new Set(result) : result);

test('passing over the fields that were left out changes no call’s input or refusal', () => {
  for (const { input } of Object.values(contracts).filter((contract) => contract.input)) {
    const names = fc.constantFrom('unknown', ...Object.keys(input.fields));
    const given = fc.dictionary(names, fc.constantFrom(...VALUES), { maxKeys: 3 });
    fc.assert(
      fc.property(given, (sent) => {
        expect(asSet(checked(input, { ...sent }))).toEqual(asSet(byYupAlone(input, { ...sent })));
      }),
      { seed: 701, numRuns: 25 },
    );
  }
});
