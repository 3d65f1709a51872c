// How long the built `sobat demo` takes from nothing to ready, on SQLite.
import { DEMO_LOGINS, DEMO_PASSWORD } from '#api/demo/seed/logins.ts';
import { createCaller } from '#api/testing/caller.ts';
import { createSobat } from '#api/testing/sobat-process.ts';

const CASES = [
  { members: 200, mostSeconds: 10 },
  { members: 20_000, mostSeconds: 30 },
];

for (const { members, mostSeconds } of CASES) {
  const sobat = await createSobat();
  try {
    const started = performance.now();
    const { url } = await sobat.start(['demo', '--members', String(members)]);
    const seconds = (performance.now() - started) / 1000;

    const login = { mobileNumber: DEMO_LOGINS.owner, password: DEMO_PASSWORD };
    const { token } = await createCaller(url).must('/admin/login', login);
    const { total } = await createCaller(url, token).must('/admin/users');
    console.log(`${total} members: ready in ${seconds.toFixed(1)} s (target ${mostSeconds} s)`);
    if (total !== members || seconds > mostSeconds) process.exitCode = 1;
  } finally {
    await sobat.close();
  }
}
