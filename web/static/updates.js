// The page's side of the service worker: store the game, and offer a new release once it is whole.
const RELEASE = "{{release}}";
const root = document.documentElement;
const { serviceWorker } = navigator;

export async function keepOffline() {
  // A page that failed to start has nothing worth storing, but may be waiting for a repair.
  if (root.dataset.start === "failed" && !serviceWorker.controller) return;
  const registration = await serviceWorker.register("service-worker.js");

  // Ask whichever worker is newest for its release; the answer may be this page's own.
  const compare = () => (registration.waiting ?? registration.active)?.postMessage("release?");
  serviceWorker.onmessage = ({ data: newest }) => {
    // A forced reload bypasses the service worker, and may be ahead of it.
    root.toggleAttribute("data-update", newest !== RELEASE && Boolean(serviceWorker.controller));
    if (newest === RELEASE) registration.active?.postMessage({ tidyFor: language.tag });
  };
  const watch = () => registration.installing?.addEventListener("statechange", compare);
  registration.addEventListener("updatefound", watch);
  watch();
  compare();
  addEventListener("online", compare);

  // An installed game stays open for weeks, and browsers look for updates only on navigation.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && navigator.onLine) registration.update().catch(() => {});
  });

  document.getElementById("update-reload")?.addEventListener("click", () => {
    const { waiting } = registration;
    if (!waiting) return location.reload(); // Another tab has switched already.
    waiting.onstatechange = () => waiting.state === "activated" && location.reload();
    waiting.postMessage("take over");
  });
}
