// Devices are shared, so Back must never show the last person's page. On plain HTTP, WebKit keeps a page
// in memory in spite of `no-store`. So a page is put away blank, and fetched afresh when it comes back.

addEventListener("pagehide", ({ persisted }) => persisted && (document.documentElement.hidden = true));
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  // Reloading the reply to a form would send the form again.
  if (document.querySelector("script[data-posted]")) location.replace(location.pathname + location.search);
  else location.reload();
});
