import { string } from 'yup';
import { normalisePassword } from '#shared/domain/input/password.ts';

/** The schema of a form's "type it again" field. It keeps quiet while `field` itself is refused. */
export const passwordAgain = (field: string) =>
  string()
    .required('confirmationRequired')
    .test('same', 'passwordsDiffer', (again, { parent }) => {
      const password = (parent as Record<string, unknown>)[field];
      return typeof password !== 'string' || normalisePassword(again) === password;
    });
