import { EventEmitter } from 'node:events';
import { expect, test, vi } from 'vitest';
import { confineContents, confineSession } from './confine.ts';

function isPrevented(emitter, name, details = {}) {
  const preventDefault = vi.fn();
  emitter.emit(name, { ...details, preventDefault });
  return preventDefault.mock.calls.length > 0;
}

test('the window loads only the console, and opens nothing', () => {
  const contents = Object.assign(new EventEmitter(), { setWindowOpenHandler: vi.fn() });
  const refused = [];
  confineContents(contents, (url) => refused.push(url));

  expect(isPrevented(contents, 'will-navigate', { url: 'app://console/admin' })).toBe(false);
  const others = ['https://example.org/admin', 'app://console/api/files/a', 'tel:9000000011'];
  for (const url of others) expect(isPrevented(contents, 'will-navigate', { url })).toBe(true);
  expect(refused).toEqual(others);

  expect(isPrevented(contents, 'will-frame-navigate', { isMainFrame: false })).toBe(true);
  expect(isPrevented(contents, 'will-redirect')).toBe(true);
  expect(isPrevented(contents, 'will-attach-webview')).toBe(true);
  const [openWindow] = contents.setWindowOpenHandler.mock.lastCall;
  expect(openWindow({ url: 'app://console/admin' })).toEqual({ action: 'deny' });
});

test.each([
  ['clipboard-sanitized-write', true],
  ['clipboard-read', false],
  ['media', false],
  ['media', true, ['video']],
  ['media', false, ['audio']],
  ['media', false, ['audio', 'video']],
  ['display-capture', false, ['video']],
  ['notifications', false],
  ['openExternal', false],
])('the permission %s is given: %s', (permission, given, mediaTypes = []) => {
  const session = Object.assign(new EventEmitter(), {
    setPermissionCheckHandler: vi.fn(),
    setPermissionRequestHandler: vi.fn(),
  });
  confineSession(session);
  const decide = vi.fn();
  session.setPermissionRequestHandler.mock.lastCall[0](null, permission, decide, { mediaTypes });
  expect(decide).toHaveBeenCalledWith(given);
  const [check] = session.setPermissionCheckHandler.mock.lastCall;
  expect(check(null, permission, 'app://console', { mediaType: mediaTypes[0] })).toBe(given);
});
