const RENEW_EARLY_MS = 4 * 60_000;

export interface Token {
  value: string;
  expiresAt: number;
}

/** Keeps a token until shortly before it expires. Callers who arrive together share one request. */
export function createTokenCache(request: () => Promise<Token>, now: () => number) {
  let cached: Token | undefined;
  let inFlight: Promise<Token> | undefined;

  async function renew() {
    try {
      return (cached = await request());
    } finally {
      inFlight = undefined;
    }
  }

  return {
    async get(): Promise<string> {
      if (cached && now() < cached.expiresAt - RENEW_EARLY_MS) return cached.value;
      inFlight ??= renew();
      return (await inFlight).value;
    },
    /** Takes the token that was refused, so that a late refusal does not discard a newer one. */
    discard(refused: string): void {
      if (cached?.value === refused) cached = undefined;
    },
  };
}
