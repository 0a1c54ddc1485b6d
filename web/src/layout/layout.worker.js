import { arrange } from "./arrange.js";

self.onmessage = (event) => self.postMessage(arrange(event.data));
