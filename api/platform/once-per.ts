/** Makes a value at an owner's first asking, and keeps it for as long as the owner lives. */
export function oncePer<Owner extends object, Value>(create: (owner: Owner) => Value) {
  const made = new WeakMap<Owner, Value>();
  return (owner: Owner): Value => {
    const value = made.get(owner) ?? create(owner);
    made.set(owner, value);
    return value;
  };
}
