/** Stores the site for offline play, and looks for a new release. */
export async function keepOffline(): Promise<void> {
  try {
    const registration = await navigator.serviceWorker.register('service-worker.js', {
      updateViaCache: 'none',
    });
    if (registration.active) await registration.update();
  } catch {
    // Offline, on plain HTTP or with storage denied, the page works as it is.
  }
}
