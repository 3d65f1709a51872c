export const DEMO_PASSWORD = 'Demo@1234';

/** Mobile numbers to sign in with: the staff, then a member in each state. */
export const DEMO_LOGINS = {
  owner: '9000000001',
  reviewer: '9000000002',
  support: '9000000003',
  secondReviewer: '9000000004',
  man: '9000000011',
  woman: '9000000012',
  unpaid: '9000000013',
  needsDetails: '9000000014',
  needsPhotos: '9000000015',
  pending: '9000000016',
  rejected: '9000000017',
  suspended: '9000000018',
  lapsed: '9000000019',
  family: '9000000020',
} as const;
