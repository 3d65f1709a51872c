export const profilePath = (id: string) => `/details?${new URLSearchParams({ id })}`;
