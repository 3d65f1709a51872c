export const fileUrl = (fileId: string) => `/api/files/${fileId}`;

/** The id in a file's address, with or without a host or a query. */
export const fileIdOf = (url: string) => /\/api\/files\/([0-9a-f]{24})(?:[?#]|$)/.exec(url)?.[1];
