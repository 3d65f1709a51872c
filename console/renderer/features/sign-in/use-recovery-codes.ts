import { create } from 'zustand';

/** The server gives them once, so they outlive the form that asked until someone has read them. */
export const useRecoveryCodes = create<{ codes: string[] | null }>(() => ({ codes: null }));
