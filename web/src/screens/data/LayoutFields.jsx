/** @import { Layout } from "../../engine/protocol" */
import { Field, NumberInput, Select } from "../../widgets/fields.jsx";

const ENCODINGS = [
  { name: "utf-8", label: "Unicode (UTF-8)" },
  { name: "windows-1252", label: "Western European (1252)" },
  { name: "windows-1250", label: "Central European (1250)" },
  { name: "windows-1251", label: "Cyrillic (1251)" },
  { name: "windows-1253", label: "Greek (1253)" },
  { name: "windows-1254", label: "Turkish (1254)" },
  { name: "windows-1255", label: "Hebrew (1255)" },
  { name: "windows-1256", label: "Arabic (1256)" },
  { name: "windows-1257", label: "Baltic (1257)" },
  { name: "windows-1258", label: "Vietnamese (1258)" },
  { name: "windows-874", label: "Thai (874)" },
  { name: "gbk", label: "Simplified Chinese (GBK)" },
  { name: "big5", label: "Traditional Chinese (Big5)" },
  { name: "shift_jis", label: "Japanese (Shift JIS)" },
  { name: "euc-kr", label: "Korean (EUC-KR)" },
  { name: "macintosh", label: "Western European (Mac)" },
  { name: "utf-16le", label: "Unicode (UTF-16)" },
];

const SEPARATORS = [
  { name: ",", label: "Comma" },
  { name: ";", label: "Semicolon" },
  { name: "\t", label: "Tab" },
  { name: "|", label: "Bar" },
  { name: " ", label: "Spaces" },
];

/** @type {(choices: typeof ENCODINGS, name: string) => typeof ENCODINGS} */
const including = (choices, name) =>
  choices.some((choice) => choice.name === name) ? choices : [{ name, label: name || "Guess" }, ...choices];

/** @typedef {{ layout: Layout, onChange: (label: string, changes: Layout) => unknown }} Props */

/** @param {Props} props */
export function EncodingField({ layout: { encoding = "utf-8" }, onChange }) {
  return (
    <Field label="Encoding">
      <Select
        value={encoding}
        choices={including(ENCODINGS, encoding)}
        onChange={(encoding) => onChange("the encoding", { encoding })}
      />
    </Field>
  );
}

/** @param {Props} props */
export function TitleLinesField({ layout: { skip }, onChange }) {
  return (
    <Field label="Title lines">
      <NumberInput
        whole
        value={skip}
        min={0}
        max={1000}
        placeholder="Guess"
        onCommit={(skip) => onChange("the title lines", { skip })}
      />
    </Field>
  );
}

/** @param {Props} props */
export function LayoutFields({ layout, onChange }) {
  const { separator = "" } = layout;
  return (
    <>
      <EncodingField layout={layout} onChange={onChange} />
      <Field label="Separator">
        <Select
          value={separator}
          choices={including(SEPARATORS, separator)}
          onChange={(separator) => onChange("the separator", { separator })}
        />
      </Field>
      <TitleLinesField layout={layout} onChange={onChange} />
    </>
  );
}
