// Serves the built page until interrupted.
import { servePage } from "./server.js";

const port = Number(process.env.PORT || 8765);
try {
  const { url } = await servePage({ port });
  console.log(`Credence is at ${url} (Ctrl+C stops it)`);
} catch (error) {
  console.error(`Cannot serve on port ${port}. Choose another, as in: make run PORT=8800\n${error}`);
  process.exitCode = 1;
}
