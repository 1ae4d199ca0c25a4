// For each line of input, a list of records in base64, this prints a line with their reports.

import { createInterface } from "node:readline";
import { examine, reports } from "../../protocol/verifier/core/audit.js";

for await (const line of createInterface({ input: process.stdin })) {
  const findings = JSON.parse(line).map((record) => examine(new Uint8Array(Buffer.from(record, "base64"))));
  console.log(JSON.stringify(reports(findings)));
}
