// Requests to the console's server. A refusal is thrown, with its cause as the message.

import { Refusal } from "./toast.js";

export async function fetched(path, options) {
  const response = await fetch(path, options).catch(() => {
    throw new Refusal("Rocky is not running.");
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({}));
  throw new Refusal(refusal.error ?? `The console failed (${response.status}): see Rocky's terminal.`);
}

const requester = (method) => async (path, content) => {
  const headers = { "Content-Type": "application/json" };
  return (await fetched(`api/${path}`, { method, headers, body: JSON.stringify(content) })).json();
};

export const [get, post, put, remove] = ["GET", "POST", "PUT", "DELETE"].map(requester);
