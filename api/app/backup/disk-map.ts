import Sqlite from 'better-sqlite3';

export interface DiskMap<T> {
  get(key: string): T | undefined;
  set(key: string, value: T): void;
  entries(): Generator<[string, T]>;
}

/** A map for millions of keys. It spills into a temporary file, which goes with the process. */
export async function withDiskMap<T, R>(work: (map: DiskMap<T>) => Promise<R>): Promise<R> {
  const db = new Sqlite('');
  try {
    db.exec('create table map (key text primary key, value text) without rowid; begin');
    const get = db.prepare<[string], string>('select value from map where key = ?').pluck();
    const set = db.prepare('replace into map values (?, ?)');
    const all = db.prepare<[], [string, string]>('select key, value from map').raw();
    return await work({
      get(key) {
        const value = get.get(key);
        return value === undefined ? undefined : (JSON.parse(value) as T);
      },
      set: (key, value) => void set.run(key, JSON.stringify(value)),
      *entries() {
        for (const [key, value] of all.iterate()) yield [key, JSON.parse(value) as T];
      },
    });
  } finally {
    db.close();
  }
}
