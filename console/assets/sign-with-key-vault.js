import { spawnSync } from 'node:child_process';

/** AzureSignTool's options, and the variables that fill them. */
const SETTINGS = {
  '--azure-key-vault-url': 'AZURE_KEY_VAULT_URL',
  '--azure-key-vault-certificate': 'AZURE_KEY_VAULT_CERTIFICATE',
  '--azure-key-vault-tenant-id': 'AZURE_TENANT_ID',
  '--azure-key-vault-client-id': 'AZURE_CLIENT_ID',
  '--azure-key-vault-client-secret': 'AZURE_CLIENT_SECRET',
};

/** The one that electron-builder uses when it signs by itself. */
const TIMESTAMP_SERVER = 'http://timestamp.digicert.com';

/**
 * electron-builder calls this for each file, to sign it with a key that stays in Azure Key Vault.
 * @param {import('electron-builder').CustomWindowsSignTaskConfiguration} task
 */
export default function signWithKeyVault({ path, hash, options }) {
  // With no certificate to read the name from, the app would accept an update signed by anyone.
  if (!options.signtoolOptions?.publisherName)
    throw new Error('Set win.signtoolOptions.publisherName to the name on the certificate.');
  const settings = Object.entries(SETTINGS).flatMap(([option, variable]) => {
    const value = process.env[variable];
    if (!value) throw new Error(`Set ${variable} to sign with Azure Key Vault.`);
    return [option, value];
  });
  const { status, error } = spawnSync(
    'AzureSignTool',
    ['sign', ...settings, '--file-digest', hash, '--timestamp-rfc3161', TIMESTAMP_SERVER, path],
    { stdio: 'inherit' },
  );
  // Node's own error carries the arguments, and so the secret.
  if (status !== 0)
    throw new Error(`AzureSignTool did not sign ${path}: ${error?.message ?? `exit ${status}`}`);
}
