interface Endpoints {
  authUrl: string;
  apiUrl: string;
  /** The script that opens the payment page in the member's browser. */
  checkoutScript: string;
}

export const PHONEPE_ENDPOINTS: Record<'sandbox' | 'production', Endpoints> = {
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
