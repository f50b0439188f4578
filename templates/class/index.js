// The table of students. It draws one page of rows at a time, and sets only text, never markup.
const PAGE = 50;
const WORST_FIRST = "?nEFhP";
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const collator = new Intl.Collator(undefined, { numeric: true });
const headings = [...byId("headings").cells];

const students = data.rows.map(([id, name, sections, status, score, , late, page, outcomes, mistakes]) => ({
  id, sections, status, late, page, outcomes, mistakes,
  words: fold([id, name, ...mistakes].join(" ")),
  cells: [name || id, sections.join(", "), score, late ? `${status}, ${late} d late` : status],
}));
const knownMistakes = new Set(students.flatMap((student) => student.mistakes));
let first = 0;

function matching() {
  const [find, section, status] = ["find", "section", "status"].map((id) => byId(id).value.trim());
  const words = fold(find);
  return students.filter((student) =>
    (knownMistakes.has(find) ? student.mistakes.includes(find) : student.words.includes(words)) &&
    (!section || student.sections.includes(section)) &&
    (!status || (status === "late" ? student.late : student.status === status)));
}

function drawRow(student) {
  const row = document.createElement("tr");
  const link = document.createElement("a");
  Object.assign(link, { href: data.top + student.page, textContent: student.cells[0], title: student.id });
  row.insertCell().append(link);
  for (const cell of student.cells.slice(1)) row.insertCell().textContent = cell;
  [...student.outcomes].forEach((letter, task) => {
    const cell = row.insertCell();
    cell.dataset.is = letter;
    cell.textContent = data.signs[letter];
    cell.title = `${headings[task + student.cells.length].textContent}: ${data.words[letter]}`;
  });
  return row;
}

function draw(from) {
  const found = matching();
  const shown = found.slice((first = from), first + PAGE);
  document.querySelector("tbody").replaceChildren(...shown.map(drawRow));
  byId("shown").textContent = found.length ? `${first + 1}–${first + shown.length} of ${found.length}` : "Nobody matches.";
  byId("back").disabled = first === 0;
  byId("on").disabled = first + PAGE >= found.length;
}

function sortBy(heading, column) {
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  const value = ({ cells, outcomes }) =>
    column < cells.length ? cells[column] ?? -1 : WORST_FIRST.indexOf(outcomes[column - cells.length]);
  const compare = (a, b) => (typeof a === "string" ? collator.compare(a, b) : a - b);
  students.sort((a, b) => sign * compare(value(a), value(b)));
  for (const other of headings) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  draw(0);
}

headings.forEach((heading, column) => (heading.onclick = () => sortBy(heading, column)));
for (const id of ["find", "section", "status"]) byId(id).oninput = () => draw(0);
byId("back").onclick = () => draw(first - PAGE);
byId("on").onclick = () => draw(first + PAGE);
for (const link of document.querySelectorAll("[data-find]")) {
  link.onclick = () => {
    byId("find").value = link.dataset.find;
    byId("section").value = byId("status").value = "";
    draw(0);
  };
}
draw(0);
