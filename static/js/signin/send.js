// Signs in without adding to the history, so that Back never returns to a child's pictures or card.

/** Resolves to "in", to the status of a refusal, or to "offline". */
export async function send(form, fields) {
  const body = new FormData(form);
  for (const [name, value] of fields) body.append(name, value);
  const signal = AbortSignal.timeout(10000);
  try {
    const reply = await fetch(location.pathname, { method: "POST", body, redirect: "manual", signal });
    if (reply.type !== "opaqueredirect") return reply.status >= 500 ? "offline" : reply.status;
  } catch {
    return "offline";
  }
  location.replace(form.dataset.home);
  return "in";
}
