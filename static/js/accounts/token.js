// A link carries its token after the #, which browsers never send. Post it, and wipe it from the history.

const form = document.querySelector("[data-posts-token]");

function post() {
  const token = location.hash.slice(1);
  if (!token) return;
  history.replaceState(null, "", location.pathname);
  form.elements.token.value = token;
  form.submit();
}

addEventListener("hashchange", post);
post();
