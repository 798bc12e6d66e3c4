// Runs before the page's own scripts, and keeps their errors through a reload.
sessionStorage.errors ??= "";
{
  const keep = (...words) => {
    sessionStorage.errors += `${words.join(" ")}\n`;
  };
  console.error = keep;
  addEventListener("error", ({ message, target }) => keep(message ?? target.outerHTML), true);
  addEventListener("unhandledrejection", ({ reason }) => keep(reason));
  addEventListener("securitypolicyviolation", (event) => keep("Blocked:", event.violatedDirective));
}
