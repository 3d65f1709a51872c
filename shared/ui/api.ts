import { createClient } from '#shared/contracts/client.ts';
import { currentLanguage } from './texts.ts';

export const api = createClient('/api', () => ({ 'Accept-Language': currentLanguage() }));
