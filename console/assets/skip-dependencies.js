/** Answering false tells electron-builder to neither rebuild nor pack anything in node_modules. */
export default function skipDependencies() {
  return false;
}
