const policy = (...directives: string[]) => ["default-src 'none'", "frame-ancestors 'none'", ...directives].join("; ");

// No Strict-Transport-Security: a home network uses plain HTTP, so that is for the proxy to add.
const always = { "x-content-type-options": "nosniff", "cross-origin-resource-policy": "same-origin" };

const page = {
  ...always,
  "referrer-policy": "same-origin",
  "x-frame-options": "DENY",
  "content-security-policy": policy(
    ...["script", "style", "font", "connect", "worker", "manifest"].map((kind) => `${kind}-src 'self'`),
    "img-src 'self' data:",
    "base-uri 'none'",
    "form-action 'self'",
  ),
};

/** Whatever a seat has written or uploaded comes from the API, and there nothing can run. */
const answer = { ...always, "cache-control": "no-store", "content-security-policy": policy("sandbox") };

/** `route` is the pattern that matched, which no spelling of an address can change. */
export const headersFor = (route = ""): Record<string, string> => (route.startsWith("/api/v1/") ? answer : page);
