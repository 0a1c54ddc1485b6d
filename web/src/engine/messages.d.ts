// What the page and a worker say to each other, after a first message that carries the compiled engine.

/** `request` is JSON, and `sizes` holds the size of each file that it mentions, by ID. */
export type Call = { type: "call"; method: string; request: string; sizes: Map<string, number> };

/** The body of a "read", which a "slice" answers: with no bytes if the file can no longer be read. */
export type Read = { id: string; start: number; end: number };

export type ToWorker = Call | { type: "slice"; bytes?: ArrayBuffer } | { type: "stop" };

/** `body` is JSON, except that a crash gives its cause as plain text. */
export type FromWorker = { type: "ready" | "read" | "progress" | "result" | "refusal" | "crash"; body: string };
