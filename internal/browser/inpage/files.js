// Claims about a file. Its text and cells come as plain values, and are compared as those of a page are.

/** Words that run across this are in doubt. */
const CELL_BREAK = `\n${ITEM_BREAK}`;

const FILE_NAME = /^[^@]*\.(csv|tsv|txt|md|log|json|xml|html?|ya?ml|pdf|xlsx?|docx?|pptx?|png|jpe?g|gif|svg|webp|zip|env|sql)$/i;

/** @typedef {{truth: number, seen: string}} Outcome */

/** A file is the app's data, so a failure shows little of it, and nothing that looks like a key. @param {string} text */
const shownOfFile = (text) => (text.length > 160 ? 'a long text' : quoted(text.replace(/[\w+/=.-]{16,}/g, (run) => (/[a-z]\d+[a-z]/i.test(run) ? '…' : run))));

/** @param {string[]} names */
const shownNames = (names) => names.slice(0, 12).map(shownOfFile).join(', ') + (names.length > 12 ? `, and ${names.length - 12} more` : '') || 'none';

/** @param {{json: string, contents: FileContents}} request has the file as a text, since a large literal takes ten times as long to compile */
function judgeFile({ json, contents }) {
  /** @type {FileDocument} */
  const file = JSON.parse(json);
  doubts.length = 0;
  const outcomes = [contents, beforeMidnight(contents) ?? []].flat().map((own) => (file.kind === 'zip' ? weighZip(file, own) : weighFile(file, own)));
  const { truth, seen } = outcomes.find((one) => unless(one.truth, contents.not) === YES) ?? outcomes[0];
  const answer = unless(truth, contents.not);
  return { answer: answer === YES ? 'yes' : answer === NO ? 'no' : 'unsure', why: answer === UNSURE ? doubts.at(-1)?.replace(/^The page/, 'The file') : '', seen };
}

/** @param {FileDocument} file @param {FileContents} contents @returns {Outcome} */
function weighFile(file, contents) {
  const { sheet, contains, empty, of, not } = contents;
  const all = file.sheets ?? [];
  const sheets = sheet ? all.filter(({ name = '' }) => labelOf(name) === labelOf(sheet)) : all;
  if (sheet && !sheets.length) return { truth: doubt(`It has no sheet ${quoted(sheet)}.`), seen: shownNames(all.flatMap(({ name }) => name ?? [])) };
  if (of === 'files') return { truth: doubt('It is not a zip file.'), seen: '' };
  const rows = sheets.flatMap((one) => one.rows ?? []);
  const pieces = file.text && !sheet ? file.text.split('\n') : rows.flat();
  const filled = filledCells(pieces);
  if (empty) {
    const isBare = sheets.length && sheets.every((one) => (one.rows ?? []).length < 2);
    return { truth: !filled.length ? (file.gap || file.unseen ? doubt('It has no readable text, but it is not empty.') : YES) : isBare ? doubt('It has no rows under a header.') : isErrorMessage(file, filled) ? doubt('It contains an error message.') : NO, seen: filled.length ? 'some text' : 'no text' };
  }
  if (!contains && !sheets.length && (filled.length || file.kind === 'pdf')) return { truth: doubt('rote finds no rows or columns in it.'), seen: '' };
  const outcome = contains ? fileContains(file, contents, pieces, rows) : of === 'columns' ? weighColumns(file, sheets, contents) : weighRows(file, sheets, contents);
  const isFound = outcome.truth === YES && !contents.count && !/^(only|equals)$/.test(contents.list?.test ?? '') && !mayBeUnworked(file, contents);
  if (isFound || outcome.truth === UNSURE) return outcome;
  const why = file.gap ? `Not all of it can be read: ${file.gap}.`
    : outcome.truth === NO && isLostInDecoding(file, contents) ? 'It does not say which encoding it has, and is not UTF-8.'
      : unless(outcome.truth, not) === NO ? ''
        : !filled.length ? 'It is empty, so a negative check proves nothing.'
          : isErrorMessage(file, filled) ? 'It contains an error message, so a negative check proves nothing.' : '';
  return why ? { ...outcome, truth: doubt(why) } : outcome;
}

/** @param {FileDocument} file @param {string[]} filled */
const isErrorMessage = ({ kind, text = '', sheets }, filled) => (filled.length < 4 && BREAKDOWN.test(filled[0])) ||
  (kind === 'json' && filled.length < 12 && sheets?.every(({ name }) => name === 'errors') !== false && /"(errors?|message|detail|exception)": ?(?!null|false|""|\[\])\S/i.test(text));

/** A zero may stand for a result that was never worked out. @param {FileDocument} file @param {FileContents} contents */
const mayBeUnworked = ({ kind, gap }, { contains = '', row = [], list }) => kind === 'xlsx' && gap && [contains, ...row, ...list?.rows?.flat() ?? []].some((value) => soleQuantity(value)?.values[0] === 0);

/** @param {FileDocument} file @param {FileContents} contents */
const isLostInDecoding = ({ guessed }, contents) => guessed && /[^ -~]/.test(JSON.stringify(contents));

/** @param {FileDocument} file @param {FileContents} contents @param {string[]} pieces @param {string[][]} rows @returns {Outcome} */
function fileContains({ text, unseen = '', separator }, { contains: value = '', cased, sheet }, pieces, rows) {
  const test = { value, cased };
  const whole = pieces.join(text && !sheet ? '\n' : CELL_BREAK);
  let truth = textContains(whole, test) || hasQuantityOtherwise(whole, value);
  if (truth < YES && separator && value.includes(separator)) truth = Math.max(truth, hasCellsAsWritten(rows, separator, test));
  if (truth === NO && textContains(unseen, test)) truth = doubt('The text is there, but hidden, off the page, in a note, or split over two lines.');
  if (truth !== NO) return { truth, seen: '' };
  const nearest = bestOf(pieces.slice(0, 20000).filter((piece) => piece.length <= 160), (piece) => similarity(piece, value), 0.5);
  const size = text ? `${pieces.filter(Boolean).length} lines` : `${rows.length} rows in all`;
  return { truth, seen: nearest ? `the nearest is ${shownOfFile(nearest)}` : `nothing like it (${size.replace(/^(1 \w+)s/, '$1')})` };
}

/** A file often has a number or a date in another form than the page that it came from. @param {string} text @param {string} value */
function hasQuantityOtherwise(text, value) {
  const want = /^\D*0\d+$/.test(value) ? undefined : soleQuantity(value);
  const alike = want && quantitiesIn(text).find((one) => one.isDate === want.isDate && (one.unit === want.unit || !one.unit || !want.unit) && one.written.some((own) => Number.isFinite(own) && want.written.includes(own)));
  return alike ? doubt(`It has ${shownOfFile(alike.text)}, which may be ${quoted(value)} in another form.`) : NO;
}

/** @template T @param {T[]} things @param {(thing: T) => number} scoreOf @param {number} least a score to be beaten */
function bestOf(things, scoreOf, least) {
  let best;
  for (const thing of things) {
    const score = scoreOf(thing);
    if (score > least) [best, least] = [thing, score];
  }
  return best;
}

/** A step may quote a stretch of a CSV line. "1,234" and "Eyre, Jane" are more likely one value. @param {string[][]} rows @param {string} separator @param {Test} test */
function hasCellsAsWritten(rows, separator, { value = '', cased }) {
  const wanted = value.split('\n').map((line) => [...line.matchAll(new RegExp(`(?:"(?:[^"]|"")*"|[^${separator}])+|(?<=[${separator}])(?=[${separator}])`, 'g'))]
    .map(([cell]) => cell.replace(/^"(.*)"$/, '$1').replaceAll('""', '"')));
  const truth = anyOf(rows, (row, top) => anyOf(row, (_, left) => allOf(wanted, (cells, down) => allOf(cells, (cell, right) => {
    const have = rows[top + down]?.[(down ? 0 : left) + right];
    const test = { value: cell, cased };
    return have === undefined ? NO : textIs(have, test) || (containsWords(have, cell) ? doubt(`${quoted(cell)} is only a part of its cell.`) : NO);
  }))));
  return truth === YES && (soleQuantity(value) || value.includes(`${separator} `)) ? doubt(`${quoted(value)} is there only as several cells.`) : truth;
}

/** @param {string[]} cells */
const filledCells = (cells) => cells.filter((cell) => /\S/.test(cell));

/** Finds the header below any titles, which have one cell or far fewer than the table. @param {FileSheet} sheet @param {string[]} [columns] are known to be in it */
function tableIn({ rows = [], hides }, columns) {
  const top = rows.slice(0, 20);
  const widths = top.map((row) => filledCells(row).length);
  const widest = Math.max(...widths);
  const at = columns ? top.findIndex((row) => columns.every((name) => row.some((head) => namesColumn(head, name)))) : widths.findIndex((width) => width * 2 > widest);
  return { head: rows[at], body: rows.slice(at + 1), hides };
}

/** @param {FileSheet[]} sheets */
function soleTable(sheets) {
  const filled = sheets.filter(({ rows }) => rows?.length);
  if (filled.length > 1) return void doubt(`It has several sheets (${shownNames(filled.map(({ name = '' }) => name))}), and the step does not say which.`);
  return tableIn(filled[0] ?? {});
}

/** @param {number} meant @param {number[]} [fits] @returns {Finding} */
const fileFinding = (meant, fits) => ({ meant, holds: YES, fits, rank: 0, group: 0, what: '', seen: '' });

/** @param {Finding[]} findings @param {FileContents} contents */
const quantifyInFile = (findings, { list, count, not }) => quantify(list ? { list, not } : { quantifier: 'count', count }, findings, false);

/** @param {FileDocument} file @param {FileSheet[]} sheets @param {FileContents} contents @returns {Outcome} */
function weighColumns({ unseen = '' }, sheets, contents) {
  const table = soleTable(sheets);
  if (!table) return { truth: UNSURE, seen: '' };
  const head = filledCells(table.head ?? []);
  const isElsewhere = (/** @type {string} */ name) => !head.some((one) => namesColumn(one, name)) && sheets.some((sheet) => tableIn(sheet, [name]).head);
  const names = contents.list?.values ?? [];
  const truth = names.some(isElsewhere) ? doubt('It is unclear which row is the header.') : quantifyInFile(head.map((one) => fileFinding(YES, names.map((name) => truthOf(namesColumn(one, name))))), contents);
  const isOfAll = contents.count || contents.list?.test !== 'includes';
  const hasMore = sheets.some(({ hidesColumns }) => hidesColumns) || table.body.some((row) => filledCells(row.slice(table.head.length)).length);
  const mayDiffer = isOfAll ? hasMore : hasMore && truth === NO && names.some((name) => containsWords(unseen, name));
  return { truth: mayDiffer ? doubt('It has hidden columns, or cells beyond its header.') : truth, seen: shownNames(head) };
}

/** @param {string[]} row */
const isDataRow = (row) => (SAYS_TOTAL.test(filledCells(row)[0]?.trim() ?? '') ? UNSURE : YES);

/** @param {FileDocument} file @param {FileSheet[]} sheets @param {FileContents} contents @returns {Outcome} */
function weighRows(file, sheets, contents) {
  const { list, row: cells, count } = contents;
  const outcome = cells ? hasRowWith(sheets, cells) : list ? listsRows(sheets, contents) : countsRows(sheets, contents);
  const isSettled = outcome.truth === UNSURE || (outcome.truth === YES && !count && (!list || list.test === 'includes'));
  const mayBeHidden = sheets.some(({ hides }) => hides) || (!count && outcome.truth === NO && (list?.rows ?? [cells ?? []]).flat().some((cell) => containsWords(file.unseen ?? '', cell)));
  return !isSettled && mayBeHidden ? { ...outcome, truth: doubt('It has hidden cells, which may or may not count.') } : outcome;
}

/** @param {FileSheet[]} sheets @param {string[]} cells @returns {Outcome} */
function hasRowWith(sheets, cells) {
  const truth = anyOf(sheets.flatMap(({ rows = [] }) => rows), (row) => allOf(cells, (value) => anyOf(row, (cell) => textIs(cell, { value }) || (markIn(value) || containsWords(cell, value) ? textContains(cell, { value }) : NO))));
  return { truth, seen: truth ? '' : 'no such row' };
}

/** @param {FileSheet[]} sheets @param {FileContents} contents @returns {Outcome} */
function countsRows(sheets, contents) {
  const table = soleTable(sheets);
  if (!table) return { truth: UNSURE, seen: '' };
  const { head = [], body } = table;
  // A wider row may be the real header, and a line with one cell a footer or the head of a group.
  const width = filledCells(head).length + Number(head[0] === '');
  const wider = body.slice(0, 20).findIndex((row) => filledCells(row).length > width);
  const findings = body.map((row, at) => fileFinding(at <= wider || ((width > 2 || wider >= 0) && filledCells(row).length < 2) ? UNSURE : isDataRow(row)));
  // The header may be data if it has a number, or is the only line of several cells.
  if (head.some((cell) => soleQuantity(cell)) || (head !== sheets.find(({ rows }) => rows?.length)?.rows?.[0] && body.length && body.every((row) => filledCells(row).length < 2))) findings.push(fileFinding(UNSURE));
  const truth = quantifyInFile(findings, contents);
  return { truth: truth === UNSURE ? doubt('It is unclear which of its rows are a header, a total or a footer.') : truth, seen: `${body.length} under the header` };
}

/** The rows are those of every sheet that has the columns. @param {FileSheet[]} sheets @param {FileContents} contents @returns {Outcome} */
function listsRows(sheets, contents) {
  const { columns = [], rows: wanted = [], test } = contents.list ?? {};
  const tables = sheets.map((sheet) => tableIn(sheet, columns)).filter(({ head }) => head);
  if (!tables.length && sheets.some(({ rows }) => rows?.length)) {
    return { truth: doubt(`It has no header with the columns ${columns.map(quoted).join(', ')}.`), seen: shownNames(sheets.flatMap((sheet) => tableIn(sheet).head ?? [])) };
  }
  const rows = tables.flatMap(({ head, body }) => {
    const places = columns.map((name) => head.flatMap((one, at) => (namesColumn(one, name) ? at : [])));
    return body.map((row) => ({ row, cells: places.map((all) => all.map((at) => row[at] ?? '')) }));
  });
  const cellIs = (/** @type {string[]} */ alike, /** @type {string} */ value) => agreed(alike.map((cell) => textIs(cell, { value })), 'Several columns have that name.');
  const fits = rows.map(({ cells }) => wanted.map((values) => allOf(values, (value, at) => cellIs(cells[at], value))));
  const meant = rows.map(({ row }, at) => (fits[at].includes(YES) ? YES : isDataRow(row)));
  const truth = quantifyInFile(fits.map((own, at) => fileFinding(meant[at], own)).filter(({ meant }) => meant === YES), contents);

  const shown = (/** @type {string[][]} */ cells) => cells.map(([cell], at) => `${quoted(columns[at])}: ${shownOfFile(cell)}`).join(', ');
  const lacking = wanted.find((_, one) => !fits.some((own) => own[one] === YES));
  const extra = rows.find((_, at) => meant[at] === YES && !fits[at].includes(YES));
  if (contents.not || !lacking) return { truth, seen: `${rows.length} under the header${test === 'includes' || contents.not ? '' : extra ? `, and one is ${shown(extra.cells)}` : ', in another order or number'}` };
  // The first columns usually say which row is meant.
  const nearest = bestOf(rows.slice(0, 20000), ({ cells }) => lacking.reduce((sum, value, at) => sum + textIs(cells[at][0], { value }) / (at + 1), 0), 0);
  return { truth, seen: `no row ${lacking.map(quoted).join(', ')}${nearest ? `; the nearest has ${shown(nearest.cells)}` : ''}` };
}

/** Only a zip's names are read, so a claim that may be about what its files hold has no answer. @param {FileDocument} file @param {FileContents} contents @returns {Outcome} */
function weighZip(file, contents) {
  const { contains, list, empty, of, sheet } = contents;
  const paths = (file.names ?? []).map((name) => `/${name.normalize()}`);
  const files = paths.filter((path) => !path.endsWith('/'));
  const seen = shownNames(files.map((path) => path.slice(1)));
  const isNamed = (/** @type {string} */ path, /** @type {string} */ name) => {
    const end = `/${name.normalize()}`;
    return path.endsWith(end) ? YES : path.toLowerCase().endsWith(end.toLowerCase()) ? doubt(`${quoted(name)} is there, but with different capitalisation.`) : NO;
  };
  if (empty) return { truth: truthOf(!files.length), seen };
  const found = contains ? anyOf(paths, (path) => isNamed(path, contains) || truthOf(path.includes(`/${contains.replace(/\/$/, '')}/`))) : NO;
  if (sheet || (contains ? !found && !FILE_NAME.test(contains) : of !== 'files')) {
    return { truth: doubt('rote reads only the file names in a zip, not their contents. Write: contains the file "…".'), seen };
  }
  const truth = contains ? found : quantifyInFile(files.map((path) => fileFinding(YES, list?.values?.map((name) => isNamed(path, name)))), contents);
  const mayBeThere = truth === NO && (isLostInDecoding(file, contents) || (contents.not && !contents.count && (!files.length || files.some((path) => /\.(zip|tar|t?gz|7z|rar)$/i.test(path)))));
  return { truth: mayBeThere ? doubt('It is empty, holds other archives, or has names that are not UTF-8.') : truth, seen };
}
