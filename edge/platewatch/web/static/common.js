export const $ = (id) => document.getElementById(id);

/** Strings among `children` become text, never markup. */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}

export async function ask(path, options) {
  // By the origin, since fetch refuses an address that inherits a user and password.
  const address = new URL(path, location.origin + location.pathname);
  const response = await fetch(address, { signal: AbortSignal.timeout(10000), ...options });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

export const askJson = async (path, options) => (await ask(path, options)).json();

/** Only while the page is visible, so a forgotten tab costs the box nothing. */
export async function poll(pauseMs, work, failed) {
  for (;;) {
    if (!document.hidden) await work().catch(failed);
    await new Promise((wake) => setTimeout(wake, pauseMs));
  }
}
