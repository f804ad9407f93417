// Hears that a play has changed. The page then asks for what it missed.
const POLL_MS = 2000;
const SILENT_MS = 40000; // the server repeats the version every 15 s
const RETRY_MS = 30000;

/**
 * Calls `onChange(version)` whenever the play is past `shown()`, the version that the page has. While the
 * page stays behind, it is called again with each repeat or poll. `onGone()` means that the play, the seat
 * or the sign-in has ended. Returns a function that stops listening.
 */
export function watchPlay(url, { shown, onChange, onGone = () => {} }) {
  let source, watchdog, poller;
  let streaming = false;
  let stopped = false;

  function hear(version) {
    if (!stopped && version > shown()) onChange(version);
  }

  function listen() {
    source?.close();
    streaming = false;
    source = new EventSource(url);
    expect(RETRY_MS);
    source.onmessage = (event) => {
      streaming = true;
      expect(SILENT_MS);
      hear(Number(event.data));
    };
    // The browser reconnects by itself after a dropped connection, but not after an error page.
    source.onerror = () => {
      streaming = false;
    };
  }

  function expect(ms) {
    clearTimeout(watchdog);
    watchdog = setTimeout(listen, ms);
  }

  let asking = false;
  async function poll() {
    if (streaming || asking) return;
    asking = true;
    const reply = await fetch(url, { signal: AbortSignal.timeout(10000) }).catch(() => null);
    const text = reply?.ok ? await reply.text().catch(() => "") : "";
    asking = false;
    if (reply?.status === 404 && !stopped) {
      stop();
      onGone();
    }
    hear(Number(/^data: (\d+)$/m.exec(text)?.[1]));
  }

  function pause() {
    source?.close();
    clearTimeout(watchdog);
    clearInterval(poller);
  }

  // A browser has only six connections to a server, so a tab that nobody sees gives its own back.
  function followVisibility() {
    pause();
    if (document.hidden) return;
    listen();
    poller = setInterval(poll, POLL_MS);
  }

  function stop() {
    stopped = true;
    pause();
    document.removeEventListener("visibilitychange", followVisibility);
    window.removeEventListener("online", followVisibility);
  }

  document.addEventListener("visibilitychange", followVisibility);
  window.addEventListener("online", followVisibility);
  followVisibility();
  return stop;
}
