import type { MemberInfo } from '#shared/contracts/records/member.ts';

const PATH_OF_STEP = {
  payment: '/payment',
  details: '/userdetails',
  photos: '/photoUpload',
  done: '/home',
};

/** Where a member belongs now. */
export function landingPath({
  state,
  nextStep,
  married,
}: Pick<MemberInfo, 'state' | 'nextStep' | 'married'>): string {
  if (married && state !== 'suspended') return '/married';
  return state === 'suspended' || state === 'rejected' ? '/status' : PATH_OF_STEP[nextStep];
}
