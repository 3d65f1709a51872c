interface TextNamespaces {
  'console-payments': typeof import('../en/console-payments.json');
  'payment-terms': typeof import('../en/payment-terms.json');
  'portal-receipts': typeof import('../en/portal-receipts.json');
  receipt: typeof import('../en/receipt.json');
}
