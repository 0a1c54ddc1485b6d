// What the page and a worker say to each other, after a first message that carries the compiled engine.

/** `request` is JSON, and `blobs` holds the files that it mentions, by ID. */
export type Call = { type: "call"; method: string; request: string; blobs: Map<string, Blob> };

export type ToWorker = Call | { type: "stop" };

/** `body` is JSON, except that a crash gives its cause as plain text. */
export type FromWorker = { type: "ready" | "progress" | "result" | "refusal" | "crash"; body: string };
