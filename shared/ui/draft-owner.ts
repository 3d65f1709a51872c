import { createContext } from 'react';

/** The id of whoever is signed in. Outside it nothing is kept, as the next visitor would see it. */
export const DraftOwner = createContext<string | null>(null);
