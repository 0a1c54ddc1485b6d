import { effect, signal } from "@preact/signals";
import { isOpen } from "./history.js";
import { inform, notice } from "./notices.js";

export const UPDATE_NEWS = "A new version of Credence is ready. It will start after you close all its tabs.";

export const isUpdateWaiting = signal(false);

/** Has the browser keep the hosted site, the only form with a manifest. Nothing here ever reloads the page. */
export async function keepOffline() {
  if (!document.querySelector('link[rel="manifest"]')) return;
  // Where the browser refuses (plain HTTP, blocked storage), the page still works while it is open.
  const registration = await navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
  if (!registration) return;

  const check = () => {
    isUpdateWaiting.value = Boolean(registration.waiting && registration.active);
    registration.installing?.addEventListener("statechange", check);
  };
  registration.addEventListener("updatefound", check);
  check();
  effect(() => {
    if (isUpdateWaiting.value && isOpen.value && !notice.peek()) inform(UPDATE_NEWS);
  });
}
