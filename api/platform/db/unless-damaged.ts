import { errorCode } from '../operator-error.ts';
import { isDamage } from './read-only.ts';

/** SQLite has only its general code for a table or column that is not there. */
const LOST =
  /^(SQLITE_(ERROR|IOERR)|ER_(NO_SUCH_TABLE|BAD_FIELD|.*CORRUPT|.*CRASHED|TABLESPACE|GET_ERRNO))/;

/** `null` if what was being read is damaged or gone. A lost connection is still an error. */
export const unlessDamaged = <T>(reading: Promise<T>) =>
  reading.catch((error: unknown) => {
    if (isDamage(error) || LOST.test(errorCode(error) ?? '')) return null;
    throw error;
  });
