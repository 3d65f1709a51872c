/** Caches one value for each owner object, made on first use and freed along with the owner. */
export function oncePer<Owner extends object, Value>(create: (owner: Owner) => Value) {
  const made = new WeakMap<Owner, Value>();
  return (owner: Owner): Value => {
    const value = made.get(owner) ?? create(owner);
    made.set(owner, value);
    return value;
  };
}
