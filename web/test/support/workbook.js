import { strToU8, zipSync } from "fflate";
import { textFile } from "./page.js";

/** An xlsx file of the given [name, rows] sheets. */
export function workbook(name, sheets) {
  const schemas = "http://schemas.openxmlformats.org";
  const relations = `${schemas}/officeDocument/2006/relationships`;
  const cell = (value, at) =>
    typeof value === "number"
      ? `<c r="${at}"><v>${value}</v></c>`
      : `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const row = (cells, i) =>
    `<row r="${i + 1}">${cells.map((value, j) => cell(value, "ABC"[j] + (i + 1))).join("")}</row>`;
  const each = (write) => sheets.map(([sheet], i) => write(sheet, i + 1)).join("");
  const parts = [
    [
      "_rels/.rels",
      `<Relationships><Relationship Id="w" Type="${relations}/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
    ],
    [
      "xl/workbook.xml",
      `<workbook xmlns:r="${relations}"><sheets>${each((sheet, n) => `<sheet name="${sheet}" sheetId="${n}" r:id="s${n}"/>`)}</sheets></workbook>`,
    ],
    [
      "xl/_rels/workbook.xml.rels",
      `<Relationships>${each((_, n) => `<Relationship Id="s${n}" Type="${relations}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
    ],
    ...sheets.map(([, rows], i) => [
      `xl/worksheets/sheet${i + 1}.xml`,
      `<worksheet><sheetData>${rows.map(row).join("")}</sheetData></worksheet>`,
    ]),
  ];
  return textFile(name, zipSync(Object.fromEntries(parts.map(([path, xml]) => [path, strToU8(xml)]))));
}
