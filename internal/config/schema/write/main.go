// Command write puts the JSON Schemas in a folder.
package main

import (
	"log"
	"os"
	"path/filepath"

	"github.com/rote-dev/rote/internal/config/schema"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: write FOLDER")
	}
	for _, file := range schema.Files() {
		if err := os.WriteFile(filepath.Join(os.Args[1], file.Name), file.Data, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
