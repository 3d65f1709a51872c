export async function browserSubscription() {
  if (!('PushManager' in window && 'serviceWorker' in navigator)) return undefined;
  return (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
}

export async function dropBrowserSubscription(): Promise<void> {
  await (await browserSubscription())?.unsubscribe();
}
