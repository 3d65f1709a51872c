export const memberPath = (id: string) => `/admin/userInfo?id=${encodeURIComponent(id)}`;

/** The page that edits this member or, with no id, registers someone new. */
export const counterPath = (id?: string) =>
  id ? `/admin/counter?id=${encodeURIComponent(id)}` : '/admin/counter';

export const matchesPath = (id: string) => `/admin/matches?id=${encodeURIComponent(id)}`;
