import { expect, test } from 'vitest';

/** "room path" for each call that a module of the glob exports. The room is the first name after `root`. */
const callsByRoom = (modules, root) =>
  new Set(
    Object.entries(modules).flatMap(([file, exported]) => {
      const [room] = file.split(root)[1].split(/[/.]/);
      const paths = Object.values(exported).flatMap((value) => Object.keys(value));
      return paths.filter((path) => path.startsWith('/')).map((path) => `${room} ${path}`);
    }),
  );

test('each call is handled in the room that its contract is filed under', () => {
  const contracts = import.meta.glob('../../shared/contracts/calls/**/*.ts', { eager: true });
  const routes = import.meta.glob('../features/**/*routes.ts', { eager: true });
  const declared = callsByRoom(contracts, '/calls/');
  expect(declared).toContain('billing /user/makePayment');
  expect(callsByRoom(routes, '/features/')).toEqual(declared);
});
