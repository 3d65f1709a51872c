import { boolean } from 'yup';

const ticked = boolean().required('mustConfirm').isTrue('mustConfirm');

/** The rule for the boxes in `Declarations`. */
export const ticks = { eligible: ticked, truthful: ticked, profile: ticked };

export const UNTICKED = { eligible: false, truthful: false, profile: false };
export const TICKED = { eligible: true, truthful: true, profile: true };
