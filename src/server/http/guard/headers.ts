const policy = (...directives: string[]) => ["default-src 'none'", "frame-ancestors 'none'", ...directives].join("; ");

// No Strict-Transport-Security: a home network uses plain HTTP, so that is for the proxy to add.
const always = { "x-content-type-options": "nosniff", "cross-origin-resource-policy": "same-origin" };

const pageWith = (styles: string) => ({
  ...always,
  "referrer-policy": "same-origin",
  "x-frame-options": "DENY",
  "content-security-policy": policy(
    ...["script", "font", "connect", "worker", "manifest"].map((kind) => `${kind}-src 'self'`),
    `style-src ${styles}`,
    "img-src 'self' data:",
    "base-uri 'none'",
    "form-action 'self'",
  ),
});

const page = pageWith("'self'");
/** Swagger UI has inline styles, and shows nothing that a seat wrote. */
const documentation = pageWith("'self' 'unsafe-inline'");

/** Whatever a seat has written or uploaded comes from the API, and there nothing can run. */
const answer = { ...always, "cache-control": "no-store", "content-security-policy": policy("sandbox") };

/** `route` is the pattern that matched, which no spelling of an address can change. */
export function headersFor(route = ""): Record<string, string> {
  if (route.startsWith("/api/v1/")) return answer;
  return route.startsWith("/api/docs") ? documentation : page;
}
