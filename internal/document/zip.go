package document

import (
	"archive/zip"
	"bytes"
	"slices"
	"strings"
)

// readArchive lists a zip and unpacks nothing, unless it is a workbook.
func readArchive(extension string, data []byte) (*Document, error) {
	archive, _ := zip.NewReader(bytes.NewReader(data), int64(len(data))) // a path that leaves the folder is an error too, and does no harm here
	if archive == nil {
		return nil, damaged(Zip)
	}
	doc := &Document{Kind: Zip}
	for _, file := range archive.File {
		doc.Names = append(doc.Names, strings.ToValidUTF8(strings.ReplaceAll(file.Name, `\`, "/"), "\ufffd"))
		doc.Guessed = doc.Guessed || file.NonUTF8
	}
	switch {
	case extension != ".zip" && slices.Contains(doc.Names, "xl/workbook.xml"):
		return readWorkbook(archive, data)
	case extension != "" && kindsByExtension[extension] == "":
		// A docx file is a zip as well, whose names say nothing of its text.
		return nil, errUnknown
	}
	return doc, nil
}
