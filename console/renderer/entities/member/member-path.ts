export function memberPath(id: string, { edit = false } = {}): string {
  return `/admin/userInfo?id=${encodeURIComponent(id)}${edit ? '&edit=1' : ''}`;
}
