// One request to our own server.

const PATIENCE = 10_000;

/** Never throws: the status is 0 when no whole answer came. */
export async function request(path, { body, headers = {}, patience = PATIENCE }) {
  const post = body && { method: "POST", body: JSON.stringify(body) };
  try {
    const response = await fetch(path, {
      ...post,
      headers: { ...(body && { "Content-Type": "application/json" }), ...headers },
      signal: AbortSignal.timeout(patience),
    });
    const text = await response.text();
    return { status: response.status, data: response.ok ? JSON.parse(text) : null, etag: response.headers.get("ETag") };
  } catch {
    return { status: 0, data: null };
  }
}
