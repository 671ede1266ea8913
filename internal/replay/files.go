package replay

import (
	"context"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/document"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/secret"
)

// readDownload spares the steps about one file from reading it again.
type readDownload struct {
	from browser.Download
	doc  *document.Document
}

func (p *Player) judgeDownload(ctx context.Context, c *meaning.Download) error {
	all, err := p.Session.Downloads(ctx)
	if err != nil {
		return err
	}
	names := namesOf(slices.DeleteFunc(all, func(d browser.Download) bool { return d.Failed }))
	if slices.ContainsFunc(names, c.Fits) != c.Not {
		return nil
	}
	return unwantedDownloads(c, names)
}

func unwantedDownloads(c *meaning.Download, names []string) *Error {
	return untrue("The downloads are not as expected.", strings.TrimPrefix(c.String(), "check that "), quoteAll(names))
}

func namesOf(all []browser.Download) (names []string) {
	for _, d := range all {
		names = append(names, d.Name)
	}
	return names
}

func (p *Player) judgeDownloadHolds(ctx context.Context, c *meaning.DownloadHolds) error {
	file, err := p.theDownload(ctx, c.File())
	if err != nil {
		return err
	}
	if p.lastRead.from != file {
		data, err := p.Session.ReadDownload(ctx, file, document.MaxSize+1)
		if err != nil {
			return err
		}
		doc, err := readDocument(ctx, file.Name, data)
		if err != nil {
			return err
		}
		p.lastRead = readDownload{file, doc}
	}
	return p.judgeDocument(ctx, file.Name, p.lastRead.doc, c.Contents)
}

// theDownload returns the one file of the last action that fits. A file is never chosen because it holds what is expected.
func (p *Player) theDownload(ctx context.Context, wanted *meaning.Download) (none browser.Download, err error) {
	all, err := p.Session.Downloads(ctx)
	if err != nil {
		return none, err
	}
	fitting := slices.DeleteFunc(slices.Clone(all), func(d browser.Download) bool { return !wanted.Fits(d.Name) })
	switch {
	case len(fitting) > 1:
		return none, unclear(sentence("several files were downloaded: %s", quoteAll(namesOf(fitting))), "naming the one that is meant: the file "+quote(fitting[0].Name))
	case len(fitting) == 1 && fitting[0].Failed:
		return none, untrue(sentence("the download of %s failed, or was cut short", quote(fitting[0].Name)), "", "")
	case len(fitting) == 1:
		return fitting[0], nil
	case len(all) == 0 && slices.ContainsFunc(p.Session.EverDownloaded(), wanted.Fits):
		stop := unclear("The last action downloaded nothing. An earlier one did, but that file may be out of date.", "checking a file straight after the step that downloads it")
		stop.Final = false
		return none, stop
	}
	return none, unwantedDownloads(wanted, namesOf(all))
}

func readDocument(ctx context.Context, name string, data []byte) (*document.Document, error) {
	doc, err := document.Read(ctx, name, data)
	if err != nil {
		return nil, unclear(sentence("%s cannot be read: %v", quote(name), err), "")
	}
	return doc, nil
}

// judgeDocument only words what the evaluator has answered. A file does not change, so waiting is no use.
func (p *Player) judgeDocument(ctx context.Context, name string, doc *document.Document, contents meaning.Contents) error {
	j, err := p.Session.JudgeFile(ctx, doc, contents)
	if err != nil || j.Answer == browser.Yes {
		return err
	}
	stop := unclear("rote cannot tell whether "+quote(name)+" "+contents.Says()+". "+secret.MaskFields(j.Why), "")
	if stop.Seen = secret.MaskFields(j.Seen); j.Answer == browser.No {
		stop.Kind, stop.Cause, stop.Expected = False, "The file "+quote(name)+" is not as expected.", contents.Says()
	}
	return stop
}

// speaksOfFile reports whether "it" is a downloaded file after an action.
func speaksOfFile(a meaning.Action) bool {
	download, isDownload := a.(*meaning.Download)
	_, isHolding := a.(*meaning.DownloadHolds)
	return isHolding || isDownload && !download.Not
}
