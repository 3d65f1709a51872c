/** `checkoutScript` opens the payment page in the member's browser. */
export const PHONEPE_ENDPOINTS = {
  sandbox: {
    authUrl: 'https://api-preprod.phonepe.com/apis/pg-sandbox',
    apiUrl: 'https://api-preprod.phonepe.com/apis/pg-sandbox',
    checkoutScript: 'https://mercury-stg.phonepe.com/web/bundle/checkout.js',
  },
  production: {
    authUrl: 'https://api.phonepe.com/apis/identity-manager',
    apiUrl: 'https://api.phonepe.com/apis/pg',
    checkoutScript: 'https://mercury.phonepe.com/web/bundle/checkout.js',
  },
};
