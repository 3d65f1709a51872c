import { expect, type APIRequestContext, type Page } from '@playwright/test';
import type { Role } from '#shared/domain/staff.ts';
import { DEMO_LOGINS, DEMO_PASSWORD } from '#api/demo/seed/logins.ts';

/** Makes a call with the cookies of `http`, and returns its `data`. */
export async function call(http: APIRequestContext, path: string, data: object = {}) {
  const response = await http.post(`/api${path}`, { data });
  await expect(response).toBeOK();
  return (await response.json()).data;
}

export const signIn = (http: APIRequestContext, role: Role) =>
  call(http, '/admin/login', { mobileNumber: DEMO_LOGINS[role], password: DEMO_PASSWORD });

export async function openConsole(page: Page, role: Role, path: string) {
  await signIn(page.request, role);
  await page.goto(path);
}

/** The parts of the desk, in English. */
export const deskAt = (page: Page) => ({
  title: page.getByRole('heading', { level: 1 }),
  document: page.getByRole('img', { name: /identity document of/i }),
  approve: page.getByRole('button', { name: 'Approve', exact: true }),
  reject: page.getByRole('button', { name: 'Reject', exact: true }),
  dialog: page.getByRole('dialog'),
  button: (name: string) => page.getByRole('button', { name, exact: true }),
});

/** Every request from now on to an address that contains `part`. */
export function requestsTo(page: Page, part: string): string[] {
  const urls: string[] = [];
  page.on('request', (request) => request.url().includes(part) && urls.push(request.url()));
  return urls;
}
