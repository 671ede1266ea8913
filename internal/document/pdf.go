package document

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/enums"
	pdferrors "github.com/klippa-app/go-pdfium/errors"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
	"github.com/klippa-app/go-pdfium/webassembly"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"
)

// The limits of a PDF.
const (
	MaxPages    = 200
	pdfPatience = time.Minute
	pdfMemory   = 512 << 20
	wasmPage    = 64 << 10
)

// pdfiums runs PDFium, which is Chrome's reader, as WebAssembly that can reach no file.
var pdfiums = sync.OnceValues(func() (pdfium.Pool, error) {
	runtime := wazero.NewRuntimeConfig().WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling).
		WithMemoryLimitPages(pdfMemory / wasmPage).WithCloseOnContextDone(true)
	return webassembly.Init(webassembly.Config{MaxTotal: 2, RuntimeConfig: runtime, FSConfig: wazero.NewFSConfig(), Stdout: io.Discard, Stderr: io.Discard})
})

func readPDF(ctx context.Context, data []byte) (*Document, error) {
	// PDFium would mend a file that has lost its end, and show what is left.
	if !bytes.Contains(data[max(len(data)-1024, 0):], []byte("%%EOF")) {
		return nil, damaged(PDF)
	}
	pool, err := pdfiums()
	if err != nil {
		return nil, fmt.Errorf("the PDF reader does not start: %w", err)
	}
	reader, err := pool.GetInstanceWithContext(ctx)
	if err != nil {
		return nil, fmt.Errorf("the PDF reader does not start: %w", err)
	}
	ctx, cancel := context.WithTimeoutCause(ctx, pdfPatience, errors.New("reading it takes more than a minute"))
	defer cancel()
	spare := context.AfterFunc(ctx, func() { _ = reader.Kill() })
	doc, err := readPages(reader, data)
	if !spare() {
		return nil, context.Cause(ctx)
	}
	_ = reader.Close()
	return doc, err
}

// wordBreak is PDFium's sign for a hyphen at the end of a line, which may or may not belong to the word.
const wordBreak = "\ufffe"

func readPages(reader pdfium.Pdfium, data []byte) (*Document, error) {
	file, err := reader.OpenDocument(&requests.OpenDocument{File: &data})
	if errors.Is(err, pdferrors.ErrPassword) {
		return nil, errEncrypted
	} else if err != nil {
		return nil, damaged(PDF)
	}
	count, err := reader.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: file.Document})
	if err != nil {
		return nil, damaged(PDF)
	}
	if count.PageCount > MaxPages {
		return nil, fmt.Errorf("it has more than %d pages, which is the most that rote reads", MaxPages)
	}
	doc := &Document{Kind: PDF}
	var all strings.Builder
	for i := range count.PageCount {
		page := pdfPage{reader, requests.Page{ByIndex: &requests.PageByIndex{Document: file.Document, Index: i}}}
		text, gap, err := page.read()
		if err != nil {
			return nil, damaged(PDF)
		}
		if inView, err := page.textInView(); err == nil && lettersIn(inView) < lettersIn(text) {
			doc.Unseen, text = doc.Unseen+lineEnds.Replace(text)+"\n", inView
		}
		if all.WriteString(text + "\n"); all.Len() > MaxText {
			return nil, errTooMuchText
		}
		if gap != "" {
			doc.Gap = cmp.Or(doc.Gap, fmt.Sprintf("page %d %s", i+1, gap))
		}
	}
	text := lineEnds.Replace(all.String())
	if doc.Text = strings.ReplaceAll(text, wordBreak, "-"); doc.Text != text {
		doc.Unseen += strings.ReplaceAll(text, wordBreak, "")
	}
	return doc, nil
}

type pdfPage struct {
	reader pdfium.Pdfium
	page   requests.Page
}

// read returns the page's text, and why that may not be all that it says.
func (p pdfPage) read() (text, gap string, err error) {
	text, isDecoded, err := p.text()
	if err != nil {
		return "", "", err
	}
	objects, pictured, err := p.drawing()
	if err != nil {
		return "", "", err
	}
	hasNotes, err := p.hasNotes()
	switch {
	case !isDecoded:
		gap = "uses a font from which text cannot be extracted"
	case objects > 0 && strings.TrimSpace(text) == "", pictured > 0.25:
		gap = "is mostly or entirely an image"
	case hasNotes:
		gap = "has form fields or notes"
	}
	return text, gap, err
}

func (p pdfPage) text() (text string, isDecoded bool, err error) {
	loaded, err := p.reader.FPDFText_LoadPage(&requests.FPDFText_LoadPage{Page: p.page})
	if err != nil {
		return "", false, err
	}
	defer func() { _, _ = p.reader.FPDFText_ClosePage(&requests.FPDFText_ClosePage{TextPage: loaded.TextPage}) }()
	chars, err := p.reader.FPDFText_CountChars(&requests.FPDFText_CountChars{TextPage: loaded.TextPage})
	if err != nil || chars.Count == 0 {
		return "", true, err
	}
	all, err := p.reader.FPDFText_GetText(&requests.FPDFText_GetText{TextPage: loaded.TextPage, Count: chars.Count})
	if err != nil {
		return "", false, err
	}
	for i := range chars.Count {
		char, err := p.reader.FPDFText_HasUnicodeMapError(&requests.FPDFText_HasUnicodeMapError{TextPage: loaded.TextPage, Index: i})
		if err != nil || char.HasUnicodeMapError {
			return all.Text, false, err
		}
	}
	return all.Text, true, nil
}

// textInView leaves out what has run over the page's edge. It keeps the lines less well.
func (p pdfPage) textInView() (string, error) {
	box, err := p.reader.FPDF_GetPageBoundingBox(&requests.FPDF_GetPageBoundingBox{Page: p.page})
	if err != nil {
		return "", err
	}
	loaded, err := p.reader.FPDFText_LoadPage(&requests.FPDFText_LoadPage{Page: p.page})
	if err != nil {
		return "", err
	}
	defer func() { _, _ = p.reader.FPDFText_ClosePage(&requests.FPDFText_ClosePage{TextPage: loaded.TextPage}) }()
	inView, err := p.reader.FPDFText_GetBoundedText(&requests.FPDFText_GetBoundedText{
		TextPage: loaded.TextPage, Left: float64(box.Rect.Left), Top: float64(box.Rect.Top), Right: float64(box.Rect.Right), Bottom: float64(box.Rect.Bottom),
	})
	if err != nil {
		return "", err
	}
	return strings.ReplaceAll(inView.Text, "\x02", wordBreak), nil // here it has another sign
}

var letterOrDigit = regexp.MustCompile(`[\pL\pN]`)

func lettersIn(text string) int { return len(letterOrDigit.FindAllStringIndex(text, -1)) }

// drawing returns how many things the page draws, and the share of it that pictures cover.
func (p pdfPage) drawing() (objects int, pictured float64, err error) {
	size, err := p.reader.GetPageSize(&requests.GetPageSize{Page: p.page})
	if err != nil {
		return 0, 0, err
	}
	count, err := p.reader.FPDFPage_CountObjects(&requests.FPDFPage_CountObjects{Page: p.page})
	if err != nil {
		return 0, 0, err
	}
	for i := range count.Count {
		object, err := p.reader.FPDFPage_GetObject(&requests.FPDFPage_GetObject{Page: p.page, Index: i})
		if err != nil {
			return 0, 0, err
		}
		if !p.isPicture(object.PageObject) {
			continue
		}
		box, err := p.reader.FPDFPageObj_GetBounds(&requests.FPDFPageObj_GetBounds{PageObject: object.PageObject})
		if err != nil {
			return 0, 0, err
		}
		pictured += float64((box.Right-box.Left)*(box.Top-box.Bottom)) / (size.Width * size.Height)
	}
	return count.Count, pictured, nil
}

// isPicture is true of an image, and of a group that holds nothing else.
func (p pdfPage) isPicture(object references.FPDF_PAGEOBJECT) bool {
	kind, err := p.reader.FPDFPageObj_GetType(&requests.FPDFPageObj_GetType{PageObject: object})
	if err != nil || kind.Type != enums.FPDF_PAGEOBJ_FORM {
		return err != nil || kind.Type == enums.FPDF_PAGEOBJ_IMAGE
	}
	count, err := p.reader.FPDFFormObj_CountObjects(&requests.FPDFFormObj_CountObjects{PageObject: object})
	if err != nil {
		return true
	}
	for i := range count.Count {
		inner, err := p.reader.FPDFFormObj_GetObject(&requests.FPDFFormObj_GetObject{PageObject: object, Index: uint64(i)})
		if err == nil && !p.isPicture(inner.PageObject) {
			return false
		}
	}
	return count.Count > 0
}

// hasNotes looks for annotations other than links. Their words are not in the page's text.
func (p pdfPage) hasNotes() (bool, error) {
	count, err := p.reader.FPDFPage_GetAnnotCount(&requests.FPDFPage_GetAnnotCount{Page: p.page})
	if err != nil {
		return false, err
	}
	for i := range count.Count {
		note, err := p.reader.FPDFPage_GetAnnot(&requests.FPDFPage_GetAnnot{Page: p.page, Index: i})
		if err != nil {
			return false, err
		}
		kind, err := p.reader.FPDFAnnot_GetSubtype(&requests.FPDFAnnot_GetSubtype{Annotation: note.Annotation})
		if err != nil || kind.Subtype != enums.FPDF_ANNOT_SUBTYPE_LINK {
			return true, err
		}
	}
	return false, nil
}
