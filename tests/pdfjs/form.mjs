// Opens a form in pdf.js, and either types in it and saves it, or prints what each field shows.
// Usage: node form.mjs FORM [JSON SAVED]
import { readFileSync, writeFileSync } from "node:fs";
import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";

const [form, typed, saved] = process.argv.slice(2);
const pdf = await getDocument({ data: new Uint8Array(readFileSync(form)), verbosity: 0 }).promise;
if (typed) {
  const fields = await pdf.getFieldObjects();
  for (const [name, value] of Object.entries(JSON.parse(typed))) {
    // A number is the place of the button to tick.
    const buttons = fields[name].filter((each) => each.type === "radiobutton");
    buttons.forEach((each, place) => pdf.annotationStorage.setValue(each.id, { value: place === value }));
    if (!buttons.length) pdf.annotationStorage.setValue(fields[name].at(-1).id, { value });
  }
  writeFileSync(saved, await pdf.saveDocument());
} else {
  const shown = {};
  for (let number = 1; number <= pdf.numPages; number++) {
    for (const field of await (await pdf.getPage(number)).getAnnotations()) {
      shown[field.fieldName] = field.textContent ?? [];
    }
  }
  console.log(JSON.stringify(shown));
}
