import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, test } from 'vitest';
import { HOUR } from '#shared/domain/calendar.ts';
import { createStoppableServer } from './stoppable-server.ts';

async function startHanging() {
  const { server, stop } = createStoppableServer(() => new Promise(() => {}));
  // Or Node.js would drop a silent connection by itself in the end.
  server.headersTimeout = server.requestTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const client = connect(server.address().port, '127.0.0.1').on('error', () => {});
  await once(server, 'connection');
  return { server, stop, client };
}

test('a stop does not wait for a connection that has asked nothing', async () => {
  const { stop } = await startHanging();
  expect(await stop(HOUR)).toBe(0);
});

test('a stop gives up on a handler that outlasts its grace', async () => {
  const { server, stop, client } = await startHanging();
  client.write('GET / HTTP/1.1\r\nHost: localhost\r\n\r\n');
  await once(server, 'request');
  expect(await stop(20)).toBe(1);
});
