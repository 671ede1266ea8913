package run_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/rote-dev/rote/internal/document"
)

// downloads are the texts that testdata/own/downloads.feature asks for. Other names are package document's fixtures.
var downloads = map[string]string{
	"books.csv": "Title,First,Last,Copies,Pages,Price\r\nMoby-Dick,Herman,Melville,1,234,$12.50\r\n" +
		"\"Emma,\r\na novel\",Jane,Austen,2,400,$8.00\r\nDune,Frank,Herbert,3,600,\r\n",
	"windows.csv": "sep=;\r\nStock report;\r\n;\r\nTitle;Price\r\n\xc9mile;12,50 \x80\r\n",
	"wide.txt":    "\xff\xfeA\x00\t\x00B\x00\r\x00\n\x00\xc9\x00\t\x002\x00",
	"books.json":  `{"books":[{"title":"\u00c9mile","id":12345678901234567890,"shelves":[1,234]}],"status":"done"}`,
	"notes.txt":   "Dear Ada,\nyour order is not paid.\n",
	"users.csv":   "Name,Password,Key\nAda,correct horse,k3y9s8d7f6g5h4j3k2l1\n",
	"login.csv":   "<!doctype html><title>Log in</title><p>Moby-Dick",
	"error.csv":   "Internal Server Error",
	"empty.csv":   "",
	"cut.csv":     "Title\nMoby-Dick\n",
}

func serveDownload(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("name")
	content, isText := downloads[name]
	switch {
	case name == "large.txt":
		content = strings.Repeat("a", document.MaxSize+1)
	case name == "cut.csv":
		w.Header().Set("Content-Length", strconv.Itoa(len(content)+1))
	case !isText:
		data, err := os.ReadFile(filepath.Join("../document/testdata", name))
		if err != nil {
			http.NotFound(w, r)
			return
		}
		content = string(data)
	}
	w.Header().Set("Content-Disposition", "attachment; filename="+name)
	_, _ = w.Write([]byte(content))
}
