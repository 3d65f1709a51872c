import { CallError } from '#shared/contracts/client.ts';
import { namesInForce, type Filters } from '#shared/ui/filters/filters.ts';

/** Each filter that the server would not take, with its reason. It may name one value: `diet[1]`. */
export function refusalsIn(failure: unknown, filters: Filters) {
  const fields = Object.entries(failure instanceof CallError ? failure.fields : {});
  return namesInForce(filters).flatMap((name) => {
    const refused = fields.find(([path]) =>
      `${name}.`.startsWith(`${path.replace(/(\[\d+\]|\.\d+)$/, '')}.`),
    );
    return refused ? { name, why: refused[1] } : [];
  });
}
